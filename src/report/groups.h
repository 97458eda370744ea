// The rows of --summary that a file counts in: its project, or each of its owners.
#ifndef REPORT_GROUPS_H
#define REPORT_GROUPS_H

#include "base/map.h"
#include "report/report.h"
#include "report/root.h"

typedef struct {
    Arena *arena;
    const Root *root;
    Grouping by;
    Map owners; // by Repository, and by `root` for the folder that holds them all
    Map names;  // by SourceFile
} Groups;

// Reads the CODEOWNERS files, if they are needed. Returns what is wrong, or nothing.
Str groups_open(Groups *groups, Repositories repositories);

// At least one.
StrList groups_of(Groups *groups, const SourceFile *file);

#endif
