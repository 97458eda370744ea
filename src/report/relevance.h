// Whether a change touches anything that a finding rests on.
#ifndef REPORT_RELEVANCE_H
#define REPORT_RELEVANCE_H

#include "report/select.h"

// True for every item if there is neither a diff nor a list of changed files.
bool belongs_to_change(const Selection *selection, const ReportItem *item);

#endif
