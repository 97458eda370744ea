// The rule retry-budget: where one failing call can send more requests than its folder allows.
#ifndef RULES_BUDGET_H
#define RULES_BUDGET_H

#include "rules/cost.h"
#include "rules/finding.h"

// The most requests that the settings of a file allow; 0 if they set no number.
uint64_t budget_of(const SourceFile *file);

// Adds the findings in reported files. Of `calls`, only those matter whose SDK alone is over the
// budget. The findings live in `arena`, as in findings.h.
void add_budget_findings(Arena *arena, Costs costs, DirectCalls calls, Findings *findings);

#endif
