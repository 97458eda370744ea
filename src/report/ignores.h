// The `retrystorm: ignore` comments of one file. No I/O is done here.
#ifndef REPORT_IGNORES_H
#define REPORT_IGNORES_H

#include "report/report.h"

typedef struct Ignores Ignores;

// The rule under which a comment that suppresses nothing is reported.
const Rule *unused_ignore_rule(void);

// `text` is as inventory_read gives it. NULL if there is no such comment.
Ignores *ignores_read(Arena *arena, const SourceFile *file, Str text);

// Whether a comment suppresses the finding. Each that does is then in use.
bool ignores_suppress(Ignores *ignores, const Finding *finding);

// Adds an item, which borrows nothing from `ignores`, for each comment that is not in use.
void ignores_add_unused(Arena *arena, const Ignores *ignores, ReportItems *items);

#endif
