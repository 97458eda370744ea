// The meaning of a settings file's text. No I/O.
#ifndef SETTINGS_PARSE_H
#define SETTINGS_PARSE_H

#include "settings/settings.h"

enum { SETTINGS_VERSION = 1 };

// One line of `[extensions]`, linked to those that came before it.
struct Extension {
    const Extension *earlier;
    Str suffix; // with its dot
    const FileType *type;
};

// A pattern file that is yet to be read, or a pattern section.
typedef struct {
    const IniEntry *file;
    const IniSection *section;
} PatternMention;

typedef struct {
    Settings settings;
    VEC(PatternMention) patterns; // in order
    Str baseline;                 // as written, or empty
    Str error;                    // "path:line: cause", or empty
} ParsedSettings;

// The built-in settings, without patterns.
Settings settings_defaults(Arena *arena);

// `outer` with what `text` adds to it. `base` is that of its globs.
ParsedSettings settings_parse(Arena *arena, const Settings *outer, Str path, Str text, size_t base);

#endif
