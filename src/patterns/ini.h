// The one INI reader, for settings and patterns. It gives inih only lines that inih reads right,
// so that text is either read as it was meant or refused.
//
// A UTF-8 BOM, any line ending and indentation are ignored; a value never continues on the next
// line. `#` or `;` starts a comment line, and ` ;` a comment after a value. One pair of quotes
// around a value is dropped, unless the same quote also stands inside it.
#ifndef PATTERNS_INI_H
#define PATTERNS_INI_H

#include "base/str.h"

// Every text below ends in a NUL that `len` does not count.
typedef struct {
    Str key;   // as written: compare it with ini_is
    Str value; // may be empty
    uint32_t line;
} IniEntry;

// `[kind name]`. Keys before the first header are in a section with no kind.
typedef struct {
    Str kind; // as written: compare it with ini_is
    Str name; // may be empty
    uint32_t line;
    VEC(IniEntry) entries; // in order, repeated keys too; may be empty
} IniSection;

typedef struct {
    VEC(IniSection) sections;
    Str error; // "path:line: cause" for the first fault, else empty
} IniFile;

// `path` only names the text in errors. The result borrows neither.
IniFile ini_read(Arena *arena, Str path, Str text);

// Whether `word` is the lower-case `name`, in any letter case and with `-` and `_` alike.
bool ini_is(Str word, const char *name);

// The first entry of a section whose key is `name`, or NULL.
const IniEntry *ini_entry(const IniSection *section, const char *name);

// `value` as a line must spell it to be read as it is.
Str ini_quoted(Arena *arena, Str value);

// Reads true/false, yes/no, on/off or 1/0. False if `value` is none of them.
bool ini_boolean(Str value, bool *out);

// The items of a list that commas or blanks divide.
StrList ini_words(Arena *arena, Str value);

// "path:line: cause"
Str ini_error(Arena *arena, Str path, uint32_t line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

#endif
