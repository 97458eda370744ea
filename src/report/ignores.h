// The `retrystorm: ignore` comments of one file. No I/O is done here.
#ifndef REPORT_IGNORES_H
#define REPORT_IGNORES_H

#include "report/report.h"

typedef struct Ignores Ignores;

// The rule under which a comment that suppresses nothing is reported.
const Rule *unused_ignore_rule(void);

// `text` is as inventory_read gives it. NULL if there is no such comment.
Ignores *ignores_read(Arena *arena, const SourceFile *file, Str text);

// Whether a comment suppresses the item's finding. Each that does is then in use, and the nearest
// becomes the item's suppression, in `arena`.
bool ignores_suppress(Arena *arena, Ignores *ignores, ReportItem *item);

typedef enum { IGNORES_NOTHING, IGNORES_LINES, IGNORES_FILE } IgnoreReach;

// What a line would ignore if its words were a comment's. For lines that cannot be lexed.
IgnoreReach ignore_reach_of(Str line);

// Adds an item, which borrows nothing from `ignores`, for each comment that is not in use.
void ignores_add_unused(Arena *arena, const Ignores *ignores, ReportItems *items);

#endif
