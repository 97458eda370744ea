// Lists of globs with the syntax and meaning of gitignore(5). No I/O; any bytes are accepted.
#ifndef SETTINGS_GLOB_H
#define SETTINGS_GLOB_H

#include "base/table.h"

// The longest line of an ignore file that counts. It bounds what one match can cost.
enum { GLOB_LENGTH_LIMIT = 1024 };

typedef struct {
    Str pattern;
    size_t rank;      // among those of its list, from 1
    uint64_t needs;   // a bit for some of the bytes that every match holds
    bool negated;     // `!name`
    bool only_folder; // `name/`
    bool anchored;    // has a slash, so is matched against the path and not the last name
} Glob;

// The globs of one folder, with those of the folders above it. NULL is an empty list.
typedef struct Globs Globs;
struct Globs {
    const Globs *outer;
    size_t base; // the length of the folder's path with its last slash; 0 for the repository's
    size_t count;
    VEC(Glob) wild;
    Table plain[2][2]; // the last glob with no wildcard, by [anchored][matches a folder][pattern]
};

// What globs are tested on.
typedef struct {
    Str path;
    Str name;    // the last of `path`; never empty
    size_t root; // the length of the repository's path with its last slash
    bool is_folder;
} GlobSubject;

Globs *globs_new(Arena *arena, const Globs *outer, size_t base);

// `pattern` is borrowed.
void globs_add(Arena *arena, Globs *globs, Str pattern);
// Adds a whole ignore file, which is borrowed. False if a line was left out for its length.
bool globs_add_lines(Arena *arena, Globs *globs, Str text);

// Whether the last glob that matches, counting outer ones as earlier, is not negated.
bool globs_match(const Globs *globs, const GlobSubject *subject);

// `*`, `?` and `[set]` stay within one name, and `**` between slashes spans any number of names.
// The time is at worst the product of the two lengths.
bool glob_matches(Str pattern, Str path);

#endif
