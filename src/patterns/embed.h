// The files of patterns/, sorted by path. embed.sh writes the definitions.
#ifndef PATTERNS_EMBED_H
#define PATTERNS_EMBED_H

#include <stddef.h>

typedef struct {
    const char *path;
    const char *text; // with comment lines left blank
} BuiltInFile;

extern const BuiltInFile built_in_files[];
extern const size_t built_in_file_count;

#endif
