// A baseline: known findings, one a line, as a multiset. No I/O is done here.
#ifndef REPORT_BASELINE_H
#define REPORT_BASELINE_H

#include "base/table.h"
#include "report/report.h"

// All zero is empty.
typedef struct {
    Table by_line;
    Table by_file;    // the first entry of each, by its path as written
    Table by_finding; // likewise, by all of the line but the path
    VEC(struct BaselineEntry *) entries;
} Baseline;

// Adds the entries of a file's text, which it borrows. Returns "source:line: cause", or empty.
Str baseline_parse(Arena *arena, Baseline *baseline, Str source, Str text);

// The line that stands for an item in the file called `name`.
Str baseline_line(Arena *arena, Str name, const ReportItem *item);

void baseline_add(Arena *arena, Baseline *baseline, Str line);

// Uses up one copy of a line. False if none is left.
bool baseline_claim(Baseline *baseline, Str line);

typedef bool FileIsGone(Arena *arena, Str name, const void *context);

// Uses up one copy of the same finding in a file that is gone, and turns it into `line`.
bool baseline_claim_moved(Arena *arena, Baseline *baseline, Str line, FileIsGone *is_gone,
                          const void *context);

// Claims all the entries of one rule for the file called `name`.
void baseline_claim_rule(Arena *arena, Baseline *baseline, Str name, const Rule *rule);

// Forgets the copies that were not claimed for the file called `name`, and counts them.
size_t baseline_drop_unclaimed(Arena *arena, Baseline *baseline, Str name);

// The whole file, sorted.
Str baseline_text(Arena *arena, Baseline *baseline);

#endif
