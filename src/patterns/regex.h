// The inside of a Regex, for the loader: the alternatives of one key, matched as one PCRE2 pattern
// that is compiled when first used and given to the JIT when it has proved busy.
#ifndef PATTERNS_REGEX_H
#define PATTERNS_REGEX_H

#include "patterns/patterns.h"

typedef struct {
    Str text; // followed by a NUL
    Str source;
    uint32_t line;
} Alternative;

typedef struct RegexCode RegexCode;

struct Regex {
    VEC(Alternative) alternatives;
    bool ends_chain; // it must match from the start of a name to the end of the text
    RegexCode *code; // the part that matching changes
    const Regex *older;
};

// Owns compiled code, which an arena cannot. All zero but for the arena is an empty pool.
typedef struct {
    Arena *arena;
    const Regex *newest;
} RegexPool;

Regex *regex_new(RegexPool *pool, bool ends_chain);
void regex_pool_free(RegexPool *pool);

// "file:line: cause" if the newest alternative does not compile, alone or with the others.
Str regex_check(Arena *arena, const Regex *regex);

#endif
