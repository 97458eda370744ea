// Whether a file could hold a retry, whatever the rest of its repository says.
#ifndef JUDGE_POSSIBLE_H
#define JUDGE_POSSIBLE_H

#include "program/worker.h"

// It errs towards true. The work is done in the worker's scratch arena.
bool may_hold_retry(Worker *worker, const SourceFile *file);

#endif
