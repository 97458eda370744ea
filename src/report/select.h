// Which findings are reported: the settings, ignore comments, the diff and the baseline.
#ifndef REPORT_SELECT_H
#define REPORT_SELECT_H

#include "report/diff.h"
#include "report/ledgers.h"

typedef struct {
    Arena *arena;
    const ReportOptions *options;
    const ReportInput *input;
    const Root *root;
    Sources *sources;
    const Diff *diff;    // NULL without one
    const Diff *changed; // the paths of --changed; NULL without it
    Table *aliases;      // remembers root_aliases, by path
    SourceFiles scanned;
    Ledgers ledgers; // left as they would be written or pruned
} Selection;

// Fills in all of the outcome but its news and error.
ReportOutcome select_items(const Selection *selection);

// By path, line and column.
int compare_places(Place a, Place b);

#endif
