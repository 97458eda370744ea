// The names in flat text, and the words in those names, which evidence is matched against.
#ifndef PATTERNS_WORDS_H
#define PATTERNS_WORDS_H

#include "base/ascii.h"
#include "base/str.h"

extern const bool NAME_BYTES[UINT8_MAX + 1];

// A letter, a digit, `_`, `$`, `#` or any byte beyond ASCII.
static inline bool is_name_byte(char byte) {
    return NAME_BYTES[(unsigned char)byte];
}

// In lower case, with a space between the words of each name: `self.maxRetries` is
// `self.max retries`.
Str words_of(Arena *arena, Str text);

#endif
