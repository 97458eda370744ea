// The command line. One table gives the parser, the help and the completions.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "report/report.h"
#include "walk/walk.h"

#include <stdio.h>

#define RETRYSTORM_VERSION "0.1.0"

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorUse;
typedef enum { EVIDENCE_FROM_PATH, EVIDENCE_FROM_FILE } EvidenceMode;
typedef enum { SHELL_BASH, SHELL_ZSH, SHELL_NONE } Shell;

typedef enum { SUMMARY_PROJECT, SUMMARY_OWNER, SUMMARY_NONE } SummaryUse;

enum { NUMBER_UNSET = INT32_MAX };

// The flags as given. Those that a stage takes unchanged go straight to its own options.
typedef struct {
    WalkOptions walk;
    SettingsFlags settings;
    ReportOptions report;
    const char *files_from, *write_baseline, *show_pattern, *why;
    unsigned why_line;              // of --why, whose path is the only one to scan
    unsigned before, after, around; // -B, -A and -C, or NUMBER_UNSET
    ColorUse color;
    EvidenceMode evidence;
    Shell completions;
    SummaryUse summary;
    bool hidden, no_context, all, prune_baseline, stats;
    bool files_with_findings, count, quiet;
    bool list_files, list_skipped, list_calls, list_patterns, help, version;
} Options;

// What a flag takes, and so the type of its field.
typedef enum {
    TAKES_NOTHING,    // bool
    TAKES_NUMBER,     // unsigned
    TAKES_COUNT,      // uint64_t, from 1
    TAKES_PATH,       // const char *
    TAKES_NAME,       // likewise
    TAKES_PATHS,      // StrList, one for each use
    TAKES_GLOBS,      // likewise
    TAKES_WORD,       // an enum, in the order of `words`
    TAKES_MAYBE_WORD, // likewise; alone it means the first word
    TAKES_WORDS,      // uint32_t, with a bit for each of `words`
    TAKES_LANGUAGES,  // likewise, and aliases are accepted
} Takes;

typedef struct {
    const char *heading; // in the help, before this option; or NULL
    char letter;         // or 0
    Takes takes;
    const char *name;
    size_t field;      // its offset in Options
    const char *value; // the name of its value in the help
    const char *words; // divided by spaces; or NULL
    const char *help;
} Option;

typedef struct {
    const Option *items;
    size_t len;
} OptionTable;

OptionTable option_table(void);

// Returns what is wrong with the command line, or nothing. Borrows `arguments`, ended by NULL.
Str options_parse(Arena *arena, char **arguments, Options *options);

void print_help(Arena *arena, FILE *out);
void print_completions(FILE *out, Shell shell);

#endif
