#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CHUNK = 16 << 10, LARGEST_STEP = 1 << 20, LARGEST_KEPT = 4 << 20 };

struct ArenaChunk {
    ArenaChunk *older;
    size_t size;
    char bytes[];
};

void out_of_memory(void) {
    fputs("retrystorm: out of memory\n", stderr);
    _Exit(2);
}

void arena_add_chunk(Arena *arena, size_t needed) {
    size_t size = arena->chunks ? arena->chunks->size * 2 : FIRST_CHUNK;
    if (size > LARGEST_STEP)
        size = LARGEST_STEP;
    if (size < needed)
        size = needed;
    ArenaChunk *chunk = malloc(sizeof *chunk + size);
    if (!chunk && arena->rescue)
        longjmp(*arena->rescue, 1);
    if (!chunk)
        out_of_memory();
    chunk->older = arena->chunks;
    chunk->size = size;
    *arena = (Arena){chunk, chunk->bytes, chunk->bytes + size, arena->rescue};
}

void *arena_grow(Arena *arena, void *block, size_t old_size, size_t new_size) {
    char *bytes = block;
    if (bytes && bytes + arena_aligned(old_size) == arena->next &&
        new_size <= (size_t)(arena->end - bytes)) {
        arena->next = bytes + arena_aligned(new_size);
        return block;
    }
    void *moved = arena_alloc_raw(arena, new_size, 1);
    return bytes ? memcpy(moved, bytes, old_size) : moved;
}

void arena_reset(Arena *arena) {
    ArenaChunk *kept = NULL;
    for (ArenaChunk *chunk = arena->chunks, *older = NULL; chunk; chunk = older) {
        older = chunk->older;
        if (chunk->size <= LARGEST_KEPT && (!kept || chunk->size > kept->size)) {
            free(kept);
            kept = chunk;
        } else {
            free(chunk);
        }
    }
    *arena = (Arena){.rescue = arena->rescue};
    if (kept) {
        kept->older = NULL;
        *arena = (Arena){kept, kept->bytes, kept->bytes + kept->size, arena->rescue};
    }
}

void arena_free(Arena *arena) {
    arena_reset(arena);
    free(arena->chunks);
    *arena = (Arena){.rescue = arena->rescue};
}

void arena_absorb(Arena *arena, Arena *other) {
    ArenaChunk **oldest = &arena->chunks;
    while (*oldest)
        oldest = &(*oldest)->older;
    *oldest = other->chunks;
    *other = (Arena){.rescue = other->rescue};
}

static bool ran_to_end(jmp_buf *rescue, void (*job)(void *), void *context) {
    if (setjmp(*rescue))
        return false;
    job(context);
    return true;
}

bool arenas_attempt(Arena *const arenas[ARENAS_OF_ATTEMPT], void (*job)(void *), void *context) {
    jmp_buf rescue, *outer[ARENAS_OF_ATTEMPT];
    for (size_t i = 0; i < ARENAS_OF_ATTEMPT; i++) {
        outer[i] = arenas[i]->rescue;
        arenas[i]->rescue = &rescue;
    }
    bool done = ran_to_end(&rescue, job, context);
    for (size_t i = ARENAS_OF_ATTEMPT; i-- > 0;)
        arenas[i]->rescue = outer[i];
    return done;
}
