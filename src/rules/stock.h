// Taking stock: each paid call, with the retries around it.
#ifndef RULES_STOCK_H
#define RULES_STOCK_H

#include "rules/cost.h"
#include "rules/finding.h"

// Adds a record for each of `calls`. They live in `arena`, as the findings do.
void add_paid_calls(Arena *arena, Costs costs, DirectCalls calls, PaidCalls *records);

#endif
