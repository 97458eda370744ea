// The inside of a Patterns: load.c fills it, and lookup.c answers from it.
#ifndef PATTERNS_STORE_H
#define PATTERNS_STORE_H

#include "base/table.h"
#include "patterns/section.h"

typedef struct Indexes Indexes;

struct Patterns {
    Arena arena;
    RegexPool regexes;
    VEC(Pattern *) added;   // in the order of loading, with those since replaced
    Table named;            // "kind name" to the newest Pattern of that name
    VEC(Pattern *) ordered; // those in force, in the order in which they are tried
    Indexes *indexes;       // the part that asking changes
};

Indexes *indexes_new(Arena *arena);
void indexes_free(Indexes *indexes);

#endif
