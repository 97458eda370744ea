// What a function of the repository does, as far as its summary shows.
#ifndef PATH_HABITS_H
#define PATH_HABITS_H

#include "names/resolve.h"

// Whether it, or a function that it calls, sleeps (QUESTION_WAITS) or waits for a person.
bool makes_call(const Inquiry *inquiry, const Symbol *function, Question question);

#endif
