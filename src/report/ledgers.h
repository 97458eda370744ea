// The baseline files of one run: that of the flags, or else those that the settings name.
#ifndef REPORT_LEDGERS_H
#define REPORT_LEDGERS_H

#include "report/baseline.h"
#include "report/root.h"

// A baseline, with its file and the code that it speaks for.
typedef struct {
    Baseline baseline;
    Str path, shown; // for opening it and for messages; each ends in a NUL
    StrList folders; // as in BaselineSetting
    Root root;       // what its entries name files from
    size_t recorded, stale, moved;
} Ledger;

typedef VEC(Ledger *) Ledgers;

// Each function that returns text returns "file[:line]: cause", or empty.

// Adds the baseline of the flags, if they name one.
Str ledgers_open_named(Arena *arena, Ledgers *ledgers, const ReportOptions *options);

// For when the scanned files are known. Adds the baselines of their settings, if the flags allow.
Str ledgers_complete(Arena *arena, Ledgers *ledgers, const ReportOptions *options, const Root *root,
                     SourceFiles scanned);

// The one whose folder is nearest above the file, or NULL.
Ledger *ledger_of(Arena *arena, Ledgers ledgers, const SourceFile *file);

// Writes or prunes the files, as the flags ask.
Str ledgers_save(Arena *arena, Ledgers ledgers, const ReportOptions *options, SourceFiles scanned,
                 bool incomplete);

// A line for each that has something to say.
StrList ledgers_news(Arena *arena, Ledgers ledgers, const ReportOptions *options);

#endif
