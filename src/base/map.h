// A hash table from objects to pointers, in an arena. All zero is empty.
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include "base/arena.h"

// Keys are compared by address. `subject` is never NULL; `about` tells apart several entries for
// one subject, and may be a small number or another address.
typedef struct {
    const void *subject;
    uintptr_t about;
    void *value;
} MapEntry;

typedef struct {
    MapEntry *entries;
    size_t len, cap;
} Map;

// The value under a key, or NULL.
void *map_get(const Map *map, const void *subject, uintptr_t about);
// Where the value is kept; NULL is there if the key is new. Holds until the next call.
void **map_slot(Arena *arena, Map *map, const void *subject, uintptr_t about);
// The value, which is first made as `size` zero bytes if the key is new.
void *map_obtain(Arena *arena, Map *map, const void *subject, uintptr_t about, size_t size);

#endif
