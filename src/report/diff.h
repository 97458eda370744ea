// A unified diff, read for the places in the new files that it changes. No I/O is done here.
#ifndef REPORT_DIFF_H
#define REPORT_DIFF_H

#include "report/changes.h"

// All zero changes nothing.
typedef struct {
    Table by_name;
} Diff;

// Returns "source:line: cause", or empty. An empty text is a diff; any other must name a file.
Str diff_parse(Arena *arena, Diff *diff, Str source, Str text);

// Takes a file, or all in a folder, as changed throughout. Borrows `name`.
void diff_add_whole(Arena *arena, Diff *diff, Str name);

// By the file's new path, without git's prefix. NULL if it is unchanged.
const FileChanges *diff_file(const Diff *diff, Str name);

#endif
