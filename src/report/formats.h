// The output formats. Each appends a whole document, also when there are no items.
#ifndef REPORT_FORMATS_H
#define REPORT_FORMATS_H

#include "report/escape.h"
#include "report/report.h"
#include "report/root.h"
#include "report/sources.h"

typedef struct {
    Arena *arena;
    Buffer out;
    const ReportOptions *options;
    const Root *root;
    Sources *sources;
} Printer;

typedef void Format(Printer *printer, ReportItems items);

Format print_text, print_json, print_sarif, print_github, print_gitlab;

// These need neither a root nor sources.
void print_notes(Printer *printer, Notes notes);
void print_calls(Printer *printer, PaidCalls calls);
void print_json_calls(Printer *printer, PaidCalls calls);

#endif
