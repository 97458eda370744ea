// Which conditions are limits, which are settings, and how many attempts a limit allows.
#ifndef PATH_LIMITS_H
#define PATH_LIMITS_H

#include "path/comparison.h"
#include "path/walk.h"

// limits.c

// Whether a condition may be a limit; if so, fills in the test's kind and role.
bool read_limit(const Walk *walk, Comparison comparison, Test *test);

// hidden_counts.c

// Whether one side of a condition reads a count that other code keeps. `compared` is false where
// that side is the whole condition.
bool hides_count(const Walk *walk, View view, Str side, bool compared);
// Whether a call may end the retries once they are used up: by throwing, or by an error that the
// caller passes on.
bool may_give_up(const Roles *roles, View view, Str call, bool passes_error);

// Whether the paid function itself tests a limit, and so may accept any answer in the end.
bool callee_may_accept(const WatchedCode *code, const Target *target);

// Whether a function compares a count or the time with a limit.
bool body_tests_limit(const WatchedCode *code, const Symbol *function);

// doubts.c

// Fills in `walk->touched` from the statements under `node`.
void note_touched(Walk *walk, const Node *node);
// Whether a condition measures something that may change, or uses something up.
bool may_be_limit(const Walk *walk, Comparison comparison);

// repairs.c

// Whether a branch that goes round changes the very thing that it was taken for, as in
// `if "seed" in body: del body["seed"]; continue`, so that it is taken once.
bool undoes_its_guard(const Walk *walk, const Node *arm);

// settings.c

// The outcome of a condition on settings alone, such as `max_retries is None`. A limit whose value
// cannot be seen is taken to be set.
Truth read_setting(const Walk *walk, View view, Comparison comparison);

// counters.c

// The stepped variable that `text` depends on, or NULL.
const Role *counter_in(const Roles *roles, Str text);

// Whether the limit means "for ever", or the counter starts past it and so never meets it.
bool is_out_of_reach(const Walk *walk, const Test *test, Comparison comparison);

// The attempts after which the test at `index` stops a cycle, or ATTEMPTS_UNKNOWN.
uint32_t attempts_allowed(const Walk *walk, size_t index, const State *cycle);

#endif
