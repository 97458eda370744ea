// The retries of paid calls in one file. No I/O but through the judge's reader.
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "judge/blind.h"
#include "judge/calls.h"

// A construct, free of the file's tokens.
typedef struct {
    RetryForm form;
    bool on_success; // an agent's loop with no limit, and no retry
    Place at, construct;
    Extent lines;
    uint64_t content;
    Policy policy;
    Payments payments;  // those that it repeats; the first is the one that is named
    size_t guessed_hop; // of the chain, from 1: the one that leads on by a name alone; or 0
    Notes chain;        // from the first payment to the SDK
    Clients clients;    // at the ends of its payments' chains, where the SDK retries too
    Notes repair;       // see judge/repair.h
} Retry;

typedef VEC(Retry) Retries;

typedef struct {
    Retries retries;        // inner ones come before those around them
    BlindSpots blind_spots; // if the judge asks for them
} Judgement;

// `payments` may be empty. The result lives in `arena`.
Judgement judge_file(Arena *arena, Judge *judge, const Summary *summary, Payments payments);

// What was made of a loop, recursion, decorator or wrapper around a paid call.
typedef struct {
    RetryForm form;
    Place construct, call;
    Str chain; // the name that a decorator or wrapper is called by
    bool is_retry;
    const char *reason; // a short sentence without its full stop, which lives for ever
} Decision;

typedef VEC(Decision) Decisions;

// The retries that judge_file gives, in its order, and then the constructs that it passes over.
Decisions explain_file(Arena *arena, Judge *judge, const Summary *summary, Payments payments);

// Replaces the cap and the wait by what keywords anywhere in the file's text suggest.
void apply_file_evidence(Arena *arena, Judge *judge, const Summary *summary, Retries retries);

// The site's chain as a message names it.
Str payment_name(Arena *arena, const Payment *payment);
// Each call from a payment to the end of its chain.
Notes chain_of(Arena *arena, Judge *judge, const Payment *payment);
// The bare chain that starts at a token.
Str chain_at(Arena *arena, const Unit *unit, uint32_t first);
Targets targets_of(const Resolver *resolver, const Unit *unit, Payments payments);

#endif
