// Reads a whole file for the tools that feed lexers.
#ifndef TESTS_READ_FILE_H
#define TESTS_READ_FILE_H

#include "lang/language.h"

#include <stdio.h>
#include <sys/stat.h>

// The text with its padding. If the file cannot be read, says why and returns false.
static inline bool read_padded_file(Arena *arena, const char *path, Str *text) {
    struct stat status;
    FILE *file = fopen(path, "rb");
    bool read = file && fstat(fileno(file), &status) == 0;
    if (read) {
        char *bytes = arena_alloc(arena, (size_t)status.st_size + TEXT_PADDING, 1);
        *text = (Str){bytes, fread(bytes, 1, (size_t)status.st_size, file)};
        read = !ferror(file);
    }
    if (!read)
        perror(path);
    if (file)
        fclose(file);
    return read;
}

#endif
