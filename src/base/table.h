// A hash table from text to pointers, in an arena. All zero is empty. Keys are borrowed.
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include "base/str.h"

typedef struct {
    const char *key; // NULL in a free entry
    uint32_t key_len, hash;
    void *value;
} TableEntry;

typedef struct {
    TableEntry *entries;
    size_t len, cap;
} Table;

// The value under `key`, or NULL.
void *table_get(const Table *table, Str key);

// Where the value under `key` is kept; NULL is there if the key is new. Holds until the next call.
void **table_slot(Arena *arena, Table *table, Str key);
// The value under `key`, which is first made as `size` zero bytes if the key is new.
void *table_obtain(Arena *arena, Table *table, Str key, size_t size);
// For a table that serves as a set. Returns whether `key` was new.
bool table_add(Arena *arena, Table *table, Str key);

#endif
