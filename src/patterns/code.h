// The compiled form of a Regex: regex.c makes it, and matcher.c runs it.
#ifndef PATTERNS_CODE_H
#define PATTERNS_CODE_H

#include "patterns/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

// Both return NULL on failure, with PCRE2's code in `*error`. The caller frees the first's result;
// the second's is shared, and is the fastest that is worth making so far.
pcre2_code *regex_compile(const Regex *regex, int *error);
const pcre2_code *regex_best_code(const Regex *regex, size_t text_len, int *error);

const Alternative *regex_newest_alternative(const Regex *regex);
// "file:line: what: PCRE2's message"
Str regex_describe_error(Arena *arena, const Alternative *at, const char *what, int error);

#endif
