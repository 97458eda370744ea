// The paths in the headers of a diff.
#ifndef REPORT_DIFF_PATHS_H
#define REPORT_DIFF_PATHS_H

#include "base/str.h"

// Takes up to `most_digits` digits off `*text`. False if there are none.
bool take_number(Str *text, unsigned base, size_t most_digits, uint32_t *number);

// A path is in C quotes, or runs to the tab before its time stamp.
Str read_diff_path(Arena *arena, Str text);

// The one name that "OLD NEW" of a `diff --git` line holds twice, each time behind a prefix that is
// empty or ends in a slash. Empty if there is none, as for a renamed file.
Str name_in_git_header(Arena *arena, Str paths);

#endif
