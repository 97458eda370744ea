// The code outside a retry that its verdict rests on, so that a change there can be laid to it.
#ifndef JUDGE_GROUNDS_H
#define JUDGE_GROUNDS_H

#include "judge/constructs.h"

// Adds the functions between the construct and each of its paid calls, and the definitions of what
// those calls are made on and of what its conditions, handlers and policy name.
void add_grounds(Arena *arena, const WatchedCode *code, const Construct *construct,
                 Extents *extents);

#endif
