// --summary: a row of totals for each project or owner, worst first.
#ifndef REPORT_TOTALS_H
#define REPORT_TOTALS_H

#include "report/formats.h"

// `items` are those that a report would show. Returns an error as ReportOutcome.error.
Str print_totals(Printer *printer, const ReportInput *input, ReportItems items);

#endif
