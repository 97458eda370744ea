// From retries to what the rules say about them.
#ifndef RULES_FINDINGS_H
#define RULES_FINDINGS_H

#include "rules/cost.h"
#include "rules/finding.h"

// Adds the findings of every rule for one retry. They live in `arena`, and borrow only source files
// and patterns.
void add_findings(Arena *arena, const Cost *cost, Findings *findings);

// Likewise for the agent loops among `retries` that lie in reported files.
void add_agent_findings(Arena *arena, Retries retries, Findings *findings);

#endif
