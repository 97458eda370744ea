// The places in one file that a diff changes.
#ifndef REPORT_CHANGES_H
#define REPORT_CHANGES_H

#include "report/sources.h"

// Places count half lines: line n of the new text is 2n, and the gap below it is 2n + 1.
typedef struct {
    uint64_t place;
    size_t indent; // of the first line of code deleted there, else 0
} Change;

typedef struct {
    VEC(Change) list; // sorted, once the diff is read
    bool everywhere;  // a copy, or a file that the diff shows as binary
} FileChanges;

// A notebook's lines of code are JSON strings, so their indentation follows a quote.
size_t indent_of(Str line);
// Whether a line was added to lines [first, last] of the new text, or deleted from among them.
bool changes_touch(const FileChanges *changes, const Source *source, uint32_t first, uint32_t last);

#endif
