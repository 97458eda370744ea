// A condition with no `&&`, `||` or leading `!`, taken apart.
#ifndef PATH_COMPARISON_H
#define PATH_COMPARISON_H

#include "base/str.h"

typedef enum {
    RELATION_NONE, // `left` is tested for truth
    RELATION_EQUAL,
    RELATION_LESS,
    RELATION_GREATER,
    RELATION_IN,
    RELATION_IS,
} Relation;

// `a >= b` is the negation of `a < b`, and `x == null` the negation of `x`.
typedef struct {
    Str left, right;
    Relation relation;
    bool negated;
} Comparison;

Comparison comparison_of(Str text);

// The same with its sides exchanged.
Comparison comparison_mirrored(Comparison comparison);

// For the first four relations.
bool comparison_holds(Comparison comparison, double left, double right);

// `Err` of the pattern `Err(e)`, which takes every such value and binds a name; else nothing.
Str pattern_variant(Str pattern);

#endif
