// The places in one file that a diff changes.
#ifndef REPORT_CHANGES_H
#define REPORT_CHANGES_H

#include "report/sources.h"

// Places count half lines: line n of the new text is 2n, and the gap below it is 2n + 1.
typedef struct {
    uint64_t place;
    size_t indent;    // of the first line of code deleted there, else 0
    bool lost_ignore; // an ignore comment was deleted there
} Change;

typedef struct {
    VEC(Change) list; // sorted, once the diff is read
    bool everywhere;  // as for a copy, a submodule, or a file that the diff shows as binary
    Str moved_from;   // its old path, if it was renamed
} FileChanges;

// A notebook's lines of code are JSON strings, so their indentation follows a quote.
size_t indent_of(Str line);
// Whether a line was added to lines [first, last] of the new text, or deleted from among them.
bool changes_touch(const FileChanges *changes, const Source *source, uint32_t first, uint32_t last);
// Whether an ignore comment that covered a line of the new text was deleted, or parted from it.
bool changes_uncover(const FileChanges *changes, const Source *source, uint32_t line);

#endif
