// Hand-written retries: walks a construct, and reads its policy from the cycles.
#ifndef PATH_VERDICT_H
#define PATH_VERDICT_H

#include "path/walk.h"

// `node` is a loop, a `try` with a NODE_RETRY, or a function with `self_calls`. Returns its
// targets, from the first that a failure brings control back to; none if it is no retry.
Targets judge_written(const WatchedCode *code, const Node *node, Sites self_calls, Policy *policy);

// cycles.c: those that repeat a request because it failed. `tentative` is set if that rests only on
// tests that could also mean something else.
States failed_cycles(Walk *walk, bool *tentative);

// caps.c: fills in the cap and the attempts.
void read_cap(const Walk *walk, States failed, Policy *policy);

// deadlines.c: whether one is set around the construct; if so, it becomes the policy's cap.
bool read_deadline(const Walk *walk, Policy *policy);

#endif
