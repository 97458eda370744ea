// Which conditions are limits, which are settings, and how many attempts a limit allows.
#ifndef JUDGE_LIMITS_H
#define JUDGE_LIMITS_H

#include "judge/comparison.h"
#include "judge/paths.h"

// Whether a condition may be a limit; if so, fills in the test's kind and role.
bool read_limit(const Walk *walk, Comparison comparison, Test *test);

// The outcome of a condition on settings alone, such as `max_retries is None`. A limit whose value
// cannot be seen is taken to be set.
Truth read_setting(const Walk *walk, View view, Comparison comparison);

// Whether a call may end the retries once they are used up: by throwing, or by an error that
// the caller passes on.
bool may_give_up(const Roles *roles, View view, Str call, bool passes_error);

// Whether a branch that goes round changes the very thing that it was taken for, as in
// `if "seed" in body: del body["seed"]; continue`, so that it is taken once.
bool undoes_its_guard(const Walk *walk, const Node *arm);

// The attempts after which `test` stops a cycle, or ATTEMPTS_UNKNOWN.
uint32_t attempts_allowed(const Walk *walk, size_t test, const State *cycle);

#endif
