// How the retries of a repository multiply.
#ifndef RULES_COST_H
#define RULES_COST_H

#include "judge/judge.h"
#include "rules/product.h"

typedef struct Cost Cost;
typedef VEC(Cost *) CostList;

struct Cost {
    const Retry *retry;
    // Its costliest way to an SDK: the retries on it, outermost first, and the call at its end.
    CostList inner;
    const Payment *last;
    Product within; // requests from one run of the retry
    Product outer;  // the most times that other retries run it

    CostList around;  // the retries that run it, with no function between that has another
    Payments reached; // the calls to an SDK that it runs, with no such function between
};

typedef VEC(Cost) Costs;

// One for each retry but agent loops, in order. Of those around one call, inner ones must come
// first. `payments` are all those of the program.
Costs weigh_retries(Arena *arena, Retries retries, Payments payments);

Product attempts_of_retry(const Retry *retry);
Product attempts_of_sdk(const Payment *payment);

static inline Product cost_at_worst(const Cost *cost) {
    return product_times(cost->within, cost->outer);
}

#endif
