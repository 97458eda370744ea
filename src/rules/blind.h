// The findings of the rule `blind-spot`. They live in `arena`, and borrow only source files.
#ifndef RULES_BLIND_H
#define RULES_BLIND_H

#include "judge/blind.h"
#include "rules/finding.h"

Finding blind_spot_finding(Arena *arena, const BlindSpot *spot);

// For a file of which all or a part was passed over. It has no construct.
Finding past_limit_finding(Arena *arena, const SourceFile *file, Str cause);

#endif
