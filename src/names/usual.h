// The number that a count usually has: a constant, or else the default of the setting behind it.
// It is for worst cases only. No verdict rests on it, since it takes more on trust than constant.h.
#ifndef NAMES_USUAL_H
#define NAMES_USUAL_H

#include "names/constant.h"

// Flat text, and where its names are looked up.
typedef struct {
    Str text;
    const Symbol *scope;
} Given;

typedef VEC(Given) Givens;

// Finds what the summaries do not keep: the values that a parameter or member called `name` is
// given. `symbol` is its declaration, or NULL; `scope` is where it is used.
typedef struct {
    Givens (*find)(void *context, const Symbol *symbol, Str name, const Symbol *scope);
    void *context;
} GivenFinder;

// Each gives a CONSTANT_NUMBER, or something else. Of several numbers, the greatest counts.
Constant usual_in(const Resolver *resolver, const Symbol *scope, Str traced);
Constant usual_of(const Resolver *resolver, View view, Str text, GivenFinder finder);

// Past this, a double no longer holds every whole number.
#define MOST_ATTEMPTS ((uint64_t)1 << 53)

// As constant_count, but a default counts too, and so does any number up to that.
uint64_t usual_attempts(Constant usual, int plus);

#endif
