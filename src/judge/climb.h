// The way from one target outwards, past everything that might retry it.
#ifndef JUDGE_CLIMB_H
#define JUDGE_CLIMB_H

#include "judge/constructs.h"

typedef struct {
    const Scene *scene;
    const Target *target;
    bool raises; // a failure gets this far as an exception
    Constructs *found;
    Map *visited; // by token: a construct that starts there has been judged
} Climb;

// constructs.c
bool climb_first_visit(Climb *climb, uint32_t token);
// A construct around the climb's target, whose finding points at `call`.
void climb_add(Climb *climb, RetryForm form, Span span, uint32_t anchor, uint32_t call,
               Policy policy);
// A hand-written one, if `node` is that in `scene`.
void try_written(Climb *climb, const Scene *scene, const Node *node, Sites self_calls);
// Flat text with `_` for `work`.
Str climb_text(const Climb *climb, Span span, Span work);
// Whether a library that is used so would see the target fail.
bool climb_can_trigger(const Climb *climb, Str use);

// wrappers.c: the calls that are handed the work, and the retries that belong to the call itself.
void try_wrappers(Climb *climb, const Node *node, Span work);
void try_call(Climb *climb, const Node *node);

// functions.c: recursion, decorators, and jobs that a framework runs again.
void try_function(Climb *climb, const Node *node);

#endif
