// A CODEOWNERS file, by GitHub's or GitLab's rules. No I/O is done here; any bytes are accepted.
#ifndef REPORT_OWNERS_H
#define REPORT_OWNERS_H

#include "base/str.h"

typedef enum { HOST_GITHUB, HOST_GITLAB } CodeHost;

typedef struct CodeOwners CodeOwners;

// Whether the text has a section or an exclusion, which only GitLab knows.
bool owners_need_gitlab(Str text);

// Borrows `text`. A line that the host would skip is skipped.
const CodeOwners *owners_parse(Arena *arena, CodeHost host, Str text);

// Each owner once, as first spelt in the file. `path` starts from the repository's root.
StrList owners_of(Arena *arena, const CodeOwners *owners, Str path);

#endif
