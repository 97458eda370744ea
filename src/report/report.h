// The last stage: from all that a scan found to what the user sees, in any format.
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "rules/finding.h"
#include "walk/inventory.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_SARIF, FORMAT_GITHUB, FORMAT_GITLAB } ReportFormat;

// The last three stand in for the text format: -l, -c and -q. With -q, a file named by -o is
// still written, in any format.
typedef enum { LIST_FINDINGS, LIST_FILES, LIST_COUNTS, LIST_NOTHING } Listing;

typedef enum {
    BASELINE_HIDE,  // --baseline: leave out the findings that it holds
    BASELINE_PRUNE, // with --prune-baseline: also rewrite it without its stale entries
    BASELINE_WRITE, // --write-baseline: record the findings in it, and leave them out
} BaselineUse;

// --summary: totals stand in for the findings, as text or JSON.
typedef enum { GROUP_BY_NOTHING, GROUP_BY_PROJECT, GROUP_BY_OWNER } Grouping;

// All zero is plain text on standard output.
typedef struct {
    ReportFormat format;
    Listing listing;
    Grouping summary;
    const char *output;     // -o; NULL or "-" for standard output
    uint32_t before, after; // lines of source around each finding
    bool show_source;       // any of -A, -B and -C was given, even as 0
    bool color;
    bool null; // a NUL follows each path, which is then printed as it is
    bool explain;
    bool unused_ignores;
    const char *baseline; // a path, or NULL
    BaselineUse baseline_use;
    bool no_baseline;     // not even that of the settings
    bool list_suppressed; // report what comments and baselines hide, in place of the rest
    const char *diff;     // a path, "-" for standard input, or NULL; not with BASELINE_WRITE
    bool only_changed;    // --changed
    StrList changed;      // its paths, each ending in a NUL
    const char *version;  // of the program
} ReportOptions;

// What hides a finding.
typedef struct {
    enum { SUPPRESSED_BY_NOTHING, SUPPRESSED_BY_COMMENT, SUPPRESSED_BY_BASELINE } kind;
    Str path;      // of the comment's file or of the baseline, as printed
    uint32_t line; // of a comment
    Str reason;    // that a comment gives, or empty
} Suppression;

// One thing reported: a finding, or an ignore comment that suppresses nothing (a warning).
typedef struct {
    const Rule *rule;
    Severity severity;
    Place at;
    Str message;
    const Finding *finding; // NULL for an ignore comment
    uint64_t content;       // as Finding.content
    uint64_t fingerprint;   // unique in a report, and the same wherever the code moves in its file
    Suppression suppression;
} ReportItem;

typedef VEC(ReportItem) ReportItems;

// As its rule gives it, whatever the settings say. Baselines and fingerprints keep this one.
static inline Severity own_severity(const ReportItem *item) {
    return item->finding ? item->finding->severity : item->severity;
}

typedef struct {
    ReportItems items; // those that remain, sorted; they decide the exit status
    // Findings left out: by a comment, by the baseline (or just written to it), by the diff.
    size_t suppressed, baselined, unchanged;
    size_t blind_spots; // those that are left out only because the settings do not ask for them
    StrList news;       // what became of each baseline
    Str error;          // "file: cause" if a baseline is bad or a write failed, else empty
} ReportOutcome;

// Whether the settings ask for a finding: its rule is on, and its severity is shown.
typedef bool FindingFilter(const Finding *finding, const void *context);

typedef struct {
    Inventory *inventory;
    // All of them, so that a comment or baseline entry for a rule that is off is not called unused.
    Findings findings;
    FindingFilter *wanted;
    const void *context;
    bool incomplete; // something could not be read, so the baseline must not be rewritten
    PaidCalls calls; // for a summary
} ReportInput;

typedef struct Report Report;

// For before the scan: reads the baseline and the diff. On failure returns NULL, with
// "file[:line]: cause" in `*error`. No error of this header is yet safe for a terminal.
Report *report_open(Arena *arena, const ReportOptions *options, Str *error);

// Applies ignore comments, the baseline and the diff, then prints what remains and flushes it.
// A closed pipe is no error. Source files are read again, so count read errors after this call.
ReportOutcome report_findings(Report *report, const ReportInput *input);

// --why, always as text. Returns an error as ReportOutcome.error.
Str report_notes(Report *report, Notes notes);

// --list-calls, as text or JSON. Returns an error as ReportOutcome.error.
Str report_calls(Report *report, PaidCalls calls);

#endif
