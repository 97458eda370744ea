// Reading flat text. Each function takes any bytes, and returns slices of what it was given.
#ifndef FACTS_FLAT_PARTS_H
#define FACTS_FLAT_PARTS_H

#include "base/str.h"
#include "patterns/words.h"

// The index after the string or bracket group that starts at `at`.
size_t flat_skip_group(Str text, size_t at);

// The index after the string, bracket group or single byte at `at`.
static inline size_t flat_skip(Str text, size_t at) {
    char byte = text.ptr[at];
    return byte == '(' || byte == '[' || byte == '{' || byte == '"' ? flat_skip_group(text, at)
                                                                    : at + 1;
}

// Splits at the first `sign` outside strings and brackets.
bool flat_split(Str text, Str sign, Str *left, Str *right);

// Takes what precedes that sign, or else all, off `*rest`.
Str flat_take_until(Str *rest, Str separator);
// Takes the next comma-separated item off `*rest`.
Str flat_next_item(Str *rest);

// The values that traced text begins with: `a|b` of `(a|b).c`, or else all of it. And the next one.
Str flat_alternatives(Str traced);
Str flat_next_alternative(Str *rest);

// Of an item `key=value`, returns the key and leaves the value. Otherwise returns nothing.
Str flat_take_key(Str *item);

// Without the parentheses that enclose all of it.
Str flat_unwrap(Str text);

// What lies within the bracket group that ends `text`; `ptr` is NULL if none does.
Str flat_last_group(Str text);

// The value under `key` in an object: `{key=1}`, `Policy(key=1)`, `{...{key=1}}`; or nothing.
Str flat_value_of(Str object, Str key);

// One name of a chain, with the brackets that follow it.
typedef struct {
    Str name;
    Str groups;    // all of them, as written
    Str arguments; // within the first parentheses
    bool called;
} Step;

// Takes the next step off a chain such as `client(key).chat[0].create(x)`.
bool flat_next_step(Str *chain, Step *step);
Step flat_last_step(Str chain);

// Takes the next chain off `*rest`, passing over strings and keys. It enters brackets, but not
// those within a chain. Empty after the last.
Str flat_next_chain(Str *rest);

// Takes the next plain dotted name off `*rest`, at any depth: from `a.b(c).d`, `a.b` and then `c`.
Str flat_next_name(Str *rest);

// Takes the content of the next string off `*rest`, at any depth.
bool flat_next_string(Str *rest, Str *content);

// Whether `name`, or a member of it, appears in `text`.
bool flat_mentions(Str text, Str name);

// Whether all of `text` is one chain.
bool flat_is_chain(Str text);

// `a(x).b[0].c()` as `a.b.c`.
Str flat_bare_chain(Arena *arena, Str text);

#endif
