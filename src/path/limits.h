// Whether a round brings a test nearer to its other outcome.
#ifndef PATH_LIMITS_H
#define PATH_LIMITS_H

#include "path/paths.h"

// Whether it reads anything that changes from round to round, here or in unseen code.
bool test_may_be_limit(const Cycles *cycles, const Test *test);

typedef enum {
    APPROACH_AWAY,    // or it starts over
    APPROACH_NONE,    // the round leaves it as it is
    APPROACH_PERHAPS, // it measures something that unseen code may change
    APPROACH_SOMEHOW, // it moves, which way is not known
    APPROACH_EXACT,   // it has the other outcome in one round, and not after that
    APPROACH_PASSING, // it had this outcome for one value, and moves on
    APPROACH_STEADY,
    APPROACH_AT_ONCE, // the next round has the other outcome
} Approach;

// For a test whose outcome so far is `holds`.
Approach approach_of(Cycles *cycles, const Test *test, bool holds, const Path *cycle);

typedef struct {
    uint64_t attempts; // or ATTEMPTS_UNKNOWN
    bool by_default;
} Count;

// The attempts after which the test stops that cycle.
Count attempts_allowed(Cycles *cycles, const Test *test, bool holds, const Path *cycle);

bool test_reads_time(const Cycles *cycles, const Test *test);
// The first variable of the test that the round changes, or NULL.
const Variable *test_counter(const Test *test);

#endif
