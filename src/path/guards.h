// Conditions within an expression: `left > 0 ? ask(left - 1) : null`, `waits.shift || raise`.
#ifndef PATH_GUARDS_H
#define PATH_GUARDS_H

#include "code/unit.h"

typedef struct {
    Span condition; // empty if there is none
    bool holds;     // the guarded part is reached when it is true
} Guard;

// What decides whether the part of `span` at `token` is evaluated.
Guard guard_of(const Unit *unit, Span span, uint32_t token);

#endif
