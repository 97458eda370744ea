// Byte slices. A Str borrows its bytes and need not end in NUL; all zero is the empty string.
#ifndef BASE_STR_H
#define BASE_STR_H

#include "base/vec.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *ptr;
    size_t len;
} Str;

typedef VEC(Str) StrList;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
// The arguments of printf's "%.*s".
#define STR_ARG(text) (int)(text).len, (text).len ? (text).ptr : ""

static inline Str str_of(const char *text) {
    return (Str){text, strlen(text)};
}

static inline bool str_eq(Str a, Str b) {
    return a.len == b.len && (a.len == 0 || memcmp(a.ptr, b.ptr, a.len) == 0);
}

// Bytes [from, to), which must lie within `text`.
static inline Str str_slice(Str text, size_t from, size_t to) {
    return from < to ? (Str){text.ptr + from, to - from} : (Str){0};
}

static inline Str str_from(Str text, size_t from) {
    return str_slice(text, from, text.len);
}

static inline bool str_starts(Str text, Str prefix) {
    return text.len >= prefix.len && str_eq(str_slice(text, 0, prefix.len), prefix);
}

// Takes `prefix` off `*text`, if it is there.
static inline bool str_take(Str *text, Str prefix) {
    bool found = str_starts(*text, prefix);
    if (found)
        *text = str_from(*text, prefix.len);
    return found;
}

static inline bool str_ends(Str text, Str suffix) {
    return text.len >= suffix.len && str_eq(str_from(text, text.len - suffix.len), suffix);
}

int str_compare(Str a, Str b); // by bytes, as memcmp
bool str_contains(Str text, Str part);
Str str_trim(Str text);

// Returns what stands before the first `separator`, and leaves in `*rest` what follows it.
Str str_cut(Str *rest, char separator);
// Likewise for a line, which LF, CRLF or a lone CR ends.
Str str_cut_line(Str *rest);
// What follows, or precedes, the last `separator`. Without one: all of `text`, and nothing.
Str str_after_last(Str text, char separator);
Str str_before_last(Str text, char separator);

// For tables only: the value may differ between releases and machines.
uint64_t str_hash(Str text);
// 64-bit FNV-1a, for values that users keep.
uint64_t str_stable_hash(Str text);

// The same bytes in `arena`.
static inline Str str_clone(Arena *arena, Str text) {
    char *bytes = arena_alloc_raw(arena, text.len, 1);
    return (Str){text.len ? memcpy(bytes, text.ptr, text.len) : bytes, text.len};
}

// The results below end in a NUL that `len` does not count.
Str str_copy(Arena *arena, Str text);
Str str_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The given slices, one after another.
#define CONCAT(arena, ...)                                                                         \
    str_concat(arena, (Str[]){__VA_ARGS__}, sizeof((Str[]){__VA_ARGS__}) / sizeof(Str))
Str str_concat(Arena *arena, const Str *parts, size_t count);

#endif
