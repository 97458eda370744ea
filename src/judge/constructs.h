// The retries around the watched calls, of every form.
#ifndef JUDGE_CONSTRUCTS_H
#define JUDGE_CONSTRUCTS_H

#include "code/watched.h"
#include "judge/form.h"

typedef struct {
    RetryForm form;
    Span span;       // what is repeated, or holds what is
    uint32_t anchor; // the construct's first token
    uint32_t call;   // where a finding points
    Targets targets; // those in `span`; the first is the one that is named
    Policy policy;
    const char *reason; // why it is a retry, or why not
    bool undecided;     // it was passed over for what could not be read
} Construct;

typedef struct {
    VEC(Construct) retries;
    VEC(Construct) passed_over; // these have no span or policy
    VEC(Construct) agent_loops; // those with no limit, if the judge asks for them
} Constructs;

// Every construct around the code's targets. Of those around one target, inner ones come first.
Constructs find_constructs(const WatchedCode *code);

#endif
