// What a test of the answer says about it.
#ifndef PATH_ANSWERS_H
#define PATH_ANSWERS_H

#include "path/comparison.h"
#include "path/walk.h"

typedef struct {
    Failure if_true, if_false;
    uint8_t marks; // for the side that fails
    bool progress; // it asks whether there is more to do, which is no matter of failure
} Reading;

// The answer is on the left, except in `x in answer`.
Reading read_comparison(const WatchedCode *code, Comparison comparison, bool answer_on_right);

// For the answer matched against a case or pattern.
Reading read_pattern(const WatchedCode *code, Str pattern);

// Whether a type of error, or a test for one, is about steering the run and not about a failure.
bool names_signal(const WatchedCode *code, Str error);

#endif
