// The kinds of section, and the keys that each has.
#ifndef PATTERNS_KEYS_H
#define PATTERNS_KEYS_H

#include "patterns/section.h"

typedef enum {
    // These may be repeated.
    VALUE_REGEX,
    VALUE_CHAIN, // a regex for the end of a chain
    VALUE_CLAUSE,
    VALUE_EVIDENCE,
    VALUE_LITERAL,
    VALUE_NAMES,
    VALUE_LANGUAGES,
    // These may not.
    VALUE_TEXT,
    VALUE_FLAG,
    VALUE_COUNT,
    VALUE_CAP,
    VALUE_WAIT,
    VALUE_ERRORS,
} ValueType;

typedef struct {
    const char *name;
    ValueType type;
    size_t target; // a member's offset in Pattern, or else a ClauseKind or an Evidence
} Key;

// SECTION_KIND_COUNT if there is none.
SectionKind kind_named(Str name);
// NULL if there is none. `name` is not empty.
const Key *key_named(SectionKind kind, Str name);

#endif
