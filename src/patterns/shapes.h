// What the text of a regex says about everything that it can match. The answers err on one side
// only: where a regex is too clever to be sure of, there is no answer.
#ifndef PATTERNS_SHAPES_H
#define PATTERNS_SHAPES_H

#include "patterns/regex.h"

// What a regex is matched on, which decides the bytes that also stand side by side in the source.
typedef enum {
    SUBJECT_CODE,   // flat text: those of a name
    SUBJECT_MODULE, // an import: those of a name, and a package's `@`, `/` and `-`
    SUBJECT_STRING, // the content of a string: all
} Subject;

enum { SHORTEST_LITERAL = 3 };

// Both add to `out` and return true, or leave it alone and return false. `regex` must compile.

// Pieces of which the source of any match holds at least one.
bool regex_literals(Arena *arena, const Regex *regex, Subject subject, StrList *out);
// The last name of any chain that it matches.
bool regex_last_names(Arena *arena, const Regex *regex, StrList *out);

#endif
