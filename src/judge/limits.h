// Which conditions are limits, which are settings, and how many attempts a limit allows.
#ifndef JUDGE_LIMITS_H
#define JUDGE_LIMITS_H

#include "judge/comparison.h"
#include "judge/paths.h"

// Whether a condition may be a limit; if so, fills in the test's kind and role.
bool read_limit(const Walk *walk, Comparison comparison, Test *test);

typedef enum { TRUTH_UNKNOWN, TRUTH_FALSE, TRUTH_TRUE } Truth;

// The outcome of a condition on settings alone, such as `max_retries is None`. A limit whose value
// cannot be seen is taken to be set.
Truth read_setting(const Walk *walk, View view, Comparison comparison);

// Whether a call may end the retries by throwing once they are used up.
bool may_give_up(const Roles *roles, View view, Str call);

// The attempts after which `test` stops a cycle, or ATTEMPTS_UNKNOWN.
uint32_t attempts_allowed(const Walk *walk, size_t test, const State *cycle);

#endif
