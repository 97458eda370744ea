// The loops that agent frameworks run, as their `[call]` patterns describe them.
#ifndef JUDGE_AGENTS_H
#define JUDGE_AGENTS_H

#include "judge/constructs.h"

// Adds an agent loop for each target that sets off a framework's loop with no step limit.
void find_framework_loops(const WatchedCode *code, Constructs *found);

#endif
