// `extends = NAME`: a section takes the keys of an earlier one.
#ifndef PATTERNS_EXTEND_H
#define PATTERNS_EXTEND_H

#include "patterns/section.h"

// The section's first `extends`, or NULL.
const IniEntry *extends_entry(const IniSection *text);

// The keys of `text` but `extends`, then those of `base` that they leave in force. The inherited
// ones stand at the line of `extends`. The result borrows the texts of both.
IniSection section_extended(Arena *arena, const IniSection *text, const Pattern *base);

#endif
