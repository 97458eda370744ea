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
    if (!chunk)
        out_of_memory();
    chunk->older = arena->chunks;
    chunk->size = size;
    *arena = (Arena){chunk, chunk->bytes, chunk->bytes + size};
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
    *arena = (Arena){0};
    if (kept) {
        kept->older = NULL;
        *arena = (Arena){kept, kept->bytes, kept->bytes + kept->size};
    }
}

void arena_free(Arena *arena) {
    arena_reset(arena);
    free(arena->chunks);
    *arena = (Arena){0};
}

void arena_absorb(Arena *arena, Arena *other) {
    ArenaChunk **oldest = &arena->chunks;
    while (*oldest)
        oldest = &(*oldest)->older;
    *oldest = other->chunks;
    *other = (Arena){0};
}
