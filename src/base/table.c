#include "base/table.h"

static TableEntry *find(const Table *table, Str key, uint32_t hash) {
    for (size_t at = hash;; at++) {
        TableEntry *entry = &table->entries[at & (table->cap - 1)];
        if (!entry->key || (entry->hash == hash && str_eq((Str){entry->key, entry->key_len}, key)))
            return entry;
    }
}

static void grow(Arena *arena, Table *table) {
    Table larger = {.len = table->len, .cap = table->cap ? table->cap * 2 : 16};
    larger.entries = NEW_ARRAY(arena, TableEntry, larger.cap);
    for (size_t i = 0; i < table->cap; i++) {
        const TableEntry *entry = &table->entries[i];
        if (entry->key)
            *find(&larger, (Str){entry->key, entry->key_len}, entry->hash) = *entry;
    }
    *table = larger;
}

void *table_get(const Table *table, Str key) {
    return table->len ? find(table, key, (uint32_t)str_hash(key))->value : NULL;
}

void **table_slot(Arena *arena, Table *table, Str key) {
    if (table->len * 4 >= table->cap * 3)
        grow(arena, table);
    uint32_t hash = (uint32_t)str_hash(key);
    TableEntry *entry = find(table, key, hash);
    if (!entry->key) {
        *entry = (TableEntry){key.len ? key.ptr : "", (uint32_t)key.len, hash, NULL};
        table->len++;
    }
    return &entry->value;
}

void *table_obtain(Arena *arena, Table *table, Str key, size_t size) {
    void **slot = table_slot(arena, table, key);
    return *slot = *slot ? *slot : arena_alloc(arena, 1, size);
}

bool table_add(Arena *arena, Table *table, Str key) {
    static char present;
    void **slot = table_slot(arena, table, key);
    bool is_new = !*slot;
    *slot = &present;
    return is_new;
}
