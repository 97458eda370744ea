// The fix for a hand-written loop or recursion, as lines to put into the user's own code.
#ifndef JUDGE_REPAIR_H
#define JUDGE_REPAIR_H

#include "judge/constructs.h"

// A small diff, one line to a note. `+ text` goes in before the note's line, `- text` is that line
// and goes out, and `  text` is that line, which stays. There is none if nothing is missing, or if
// the layout leaves no place for whole lines. It lives in `arena`.
Notes write_repair(Arena *arena, const WatchedCode *code, const Construct *construct,
                   bool of_agent);

#endif
