// Which findings are reported: the settings, ignore comments, the diff and the baseline.
#ifndef REPORT_SELECT_H
#define REPORT_SELECT_H

#include "report/baseline.h"
#include "report/diff.h"
#include "report/root.h"

typedef struct {
    Arena *arena;
    const ReportOptions *options;
    const ReportInput *input;
    const Root *root;
    Sources *sources;
    const Diff *diff;   // NULL without one
    Baseline *baseline; // NULL without one; left as it would be written or pruned
} Selection;

// Fills in all of the outcome but its error.
ReportOutcome select_items(const Selection *selection);

// By path, line and column.
int compare_places(Place a, Place b);

#endif
