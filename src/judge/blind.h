// Blind spots: the constructs in which a finding could be hiding.
#ifndef JUDGE_BLIND_H
#define JUDGE_BLIND_H

#include "judge/constructs.h"

typedef enum {
    BLIND_TO_CALL,   // a retry of a call that only looks like a model's
    BLIND_TO_POLICY, // a paid call is handed to something that is named as a retry
    BLIND_TO_PATH,   // what goes round a paid call could not be told to be a retry, or none
} Blindness;

typedef struct {
    Blindness kind;
    RetryForm form;
    Place at, construct;
    Extent lines;
    uint64_t content;
    Notes chain;        // from the call that is named, as far as it is followed
    Str helper;         // for BLIND_TO_POLICY
    const char *reason; // for BLIND_TO_PATH
} BlindSpot;

typedef VEC(BlindSpot) BlindSpots;

// `constructs` are those around the file's `payments`, of which there may be none. The result
// lives in `arena`.
BlindSpots find_blind_spots(Arena *arena, Judge *judge, const Summary *summary, Payments payments,
                            Constructs constructs);

#endif
