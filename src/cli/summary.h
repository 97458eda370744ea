// What a run says about itself on standard error.
#ifndef CLI_SUMMARY_H
#define CLI_SUMMARY_H

#include "cli/lists.h"
#include "report/report.h"
#include "scan/scan.h"

typedef struct {
    size_t scanned, context; // files
    size_t bytes, sieved;    // of both
    size_t skipped_files, skipped_folders;
    size_t skipped[SKIP_NONE]; // of both, by reason
} FileCounts;

FileCounts count_files(Inventory *inventory);

// "2 warnings, 1 info; 120 files scanned; skipped 3 files and 1 folder (3 tests, 1 vendored)"
// `outcome` is NULL if there was no report.
Str summary_line(Arena *arena, const FileCounts *counts, const ReportOutcome *outcome);
Str nothing_scanned_line(Arena *arena, const FileCounts *counts);

typedef struct {
    FileCounts counts;
    const ScanResult *scan;
    Sections sections; // all that were loaded
    const char *sieve;
    unsigned threads;
    double seconds;
} Stats;

StrList stats_lines(Arena *arena, const Stats *stats);

#endif
