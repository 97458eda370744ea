// What a name stands for, across the files of a program. A value is taken to be of every kind that
// its types and assignments allow, and the effort for one question is bounded.
#ifndef NAMES_RESOLVE_H
#define NAMES_RESOLVE_H

#include "program/program.h"

enum { MAX_MEANINGS = 48 };

// An import among them is one that leads out of the repository.
typedef SymbolList Meanings;

// Adds nothing twice, or past MAX_MEANINGS.
void meanings_add(const Inquiry *inquiry, Meanings *meanings, const Symbol *symbol);
bool meanings_hold(const Meanings *meanings, const Symbol *symbol);

// The meanings of a chain, and those of each of its beginnings in turn.
typedef struct {
    Str rest;
    Str name; // of the step just taken
    Meanings meanings;
} ChainWalk;

// Start from `(ChainWalk){.rest = chain}`. Returns false, changing nothing, after the last step.
bool resolve_next_step(const Inquiry *inquiry, const Symbol *scope, ChainWalk *walk);
Meanings resolve_chain(const Inquiry *inquiry, const Symbol *scope, Str chain);

// The functions, and variables that hold code, which may run when `chain` is called.
Meanings resolve_callees(const Inquiry *inquiry, const Symbol *scope, Str chain);

// The function that constructs a class, or NULL.
const Symbol *resolve_constructor(const Symbol *class);

#endif
