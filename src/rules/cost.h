// How the retries of a repository multiply.
#ifndef RULES_COST_H
#define RULES_COST_H

#include "judge/judge.h"

typedef struct {
    const Retry *retry;
    VEC(const Retry *) inner; // those between it and the SDK, outermost first
    uint64_t outer;           // the most times that other retries run it; 0 if unknown or endless
    bool cut_short;           // the way to the SDK is too long to follow
} Cost;

typedef VEC(Cost) Costs;

// One for each retry, in order. Of those around one call, inner ones must come first.
Costs weigh_retries(Arena *arena, Retries retries);

// Requests from one run of the retry; 0 if unknown or endless.
uint64_t cost_within(const Cost *cost);

// The same, times the retries around it.
uint64_t cost_at_worst(const Cost *cost);

#endif
