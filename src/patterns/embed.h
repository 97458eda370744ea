// The files of patterns/, sorted by path. embed.sh writes the definitions, with each line already
// split, since reading them would take longer than all else in a scan of one file.
#ifndef PATTERNS_EMBED_H
#define PATTERNS_EMBED_H

#include "patterns/ini.h"

typedef struct {
    Str path;
    // A header has `[kind` for its key, and its name for its value. The last has no key.
    const IniEntry *lines;
} BuiltInFile;

extern const BuiltInFile built_in_files[];
extern const size_t built_in_file_count;

// Takes the next section off `*lines`, or returns false.
static inline bool built_in_next_section(const IniEntry **lines, IniSection *section) {
    const IniEntry *header = *lines, *end = header + 1;
    if (!header->key.len)
        return false;
    while (end->key.len && end->key.ptr[0] != '[')
        end++;
    *section = (IniSection){.kind = str_from(header->key, 1),
                            .name = header->value,
                            .line = header->line,
                            .entries = {(IniEntry *)header + 1, (size_t)(end - header - 1), 0}};
    *lines = end;
    return true;
}

#endif
