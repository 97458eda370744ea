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

#endif
