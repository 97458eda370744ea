// What a test of the answer says about it.
#ifndef PATH_ANSWERS_H
#define PATH_ANSWERS_H

#include "path/survey.h"

typedef struct {
    Failure if_true, if_false;
    uint16_t marks;    // for the side that fails
    bool progress;     // it asks whether there is more to do, which is no matter of failure
    bool sorts_errors; // it tells one kind of error from another
    bool finds_signal; // if true, the error only steers the run
} Outcomes;

// All zero for a branch that tests no answer.
Outcomes outcomes_of(const Survey *survey, const Action *branch);

#endif
