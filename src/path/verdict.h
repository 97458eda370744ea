// Hand-written retries: whether a construct is one, with which cap and wait, and why.
#ifndef PATH_VERDICT_H
#define PATH_VERDICT_H

#include "flow/graph.h"

typedef struct {
    Targets repeated; // from the first that a failure brings control back to; none if no retry
    Policy policy;
    const char *reason; // why it is a retry, or why not: a short sentence without its full stop
    bool undecided;     // it may be a retry all the same
    // Likewise if it is an agent's loop with no limit, and the judge asks for those.
    Targets stepped;
    Policy of_steps;
} Verdict;

// `node` is a loop, a `try` with a NODE_RETRY, or a function with ways back.
Verdict judge_written(const WatchedCode *code, const Node *node, WaysBack ways);

#endif
