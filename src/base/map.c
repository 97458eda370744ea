#include "base/map.h"

static MapEntry *find(const Map *map, const void *subject, uintptr_t about) {
    const uint64_t mixer = 0x9e3779b97f4a7c15U;
    for (size_t at = (size_t)(((uintptr_t)subject + about * mixer) * mixer >> 32);; at++) {
        MapEntry *entry = &map->entries[at & (map->cap - 1)];
        if (!entry->subject || (entry->subject == subject && entry->about == about))
            return entry;
    }
}

static void grow(Arena *arena, Map *map) {
    Map larger = {.len = map->len, .cap = map->cap ? map->cap * 2 : 16};
    larger.entries = NEW_ARRAY(arena, MapEntry, larger.cap);
    for (size_t i = 0; i < map->cap; i++) {
        const MapEntry *entry = &map->entries[i];
        if (entry->subject)
            *find(&larger, entry->subject, entry->about) = *entry;
    }
    *map = larger;
}

void *map_get(const Map *map, const void *subject, uintptr_t about) {
    return map->len ? find(map, subject, about)->value : NULL;
}

void **map_slot(Arena *arena, Map *map, const void *subject, uintptr_t about) {
    if (map->len * 4 >= map->cap * 3)
        grow(arena, map);
    MapEntry *entry = find(map, subject, about);
    if (!entry->subject) {
        *entry = (MapEntry){subject, about, NULL};
        map->len++;
    }
    return &entry->value;
}

void *map_obtain(Arena *arena, Map *map, const void *subject, uintptr_t about, size_t size) {
    void **slot = map_slot(arena, map, subject, about);
    return *slot = *slot ? *slot : arena_alloc(arena, 1, size);
}
