// Region allocation: many objects, one release. An arena belongs to one thread at a time.
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct ArenaChunk ArenaChunk;

// All zero is an empty arena.
typedef struct {
    ArenaChunk *chunks; // newest first
    char *next, *end;   // free space of the newest chunk
} Arena;

// Memory aligned for pointers and 64-bit numbers. Never NULL: without memory the process ends
// with a message and status 2.
void *arena_alloc(Arena *arena, size_t count, size_t size);     // zeroed
void *arena_alloc_raw(Arena *arena, size_t count, size_t size); // not zeroed

// Returns `block` with room for `new_size` bytes, the first `old_size` of them kept.
void *arena_grow(Arena *arena, void *block, size_t old_size, size_t new_size);

// Forgets every allocation, and keeps some memory for the next use.
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

// Makes all that `other` holds part of `arena`, and leaves `other` empty.
void arena_absorb(Arena *arena, Arena *other);

_Noreturn void out_of_memory(void);

#define NEW(arena, Type) ((Type *)arena_alloc(arena, 1, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))

#endif
