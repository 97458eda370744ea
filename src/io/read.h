// From paths to text. Paths end in a NUL, and may be longer than PATH_MAX.
#ifndef IO_READ_H
#define IO_READ_H

#include "base/str.h"

#include <sys/stat.h>

#define FILE_SIZE_LIMIT_TEXT "128 MiB"
enum { FILE_SIZE_LIMIT = 128 << 20 };

typedef struct {
    Str text;  // UTF-8 without a BOM, followed by TEXT_PADDING zero bytes
    int error; // an errno, or 0; EFBIG past the size limit
} Contents;

const char *read_error_cause(int error);

// As open and fstatat.
int open_path(Str path, int flags);
int stat_path(Str path, struct stat *status, int flags);

// These two never wait, whatever the path turns out to be. `folder` is a descriptor that `path` is
// relative to; a file smaller than `likely_size` takes one read.
Contents read_file(Arena *arena, Str path);
Contents read_file_in(Arena *arena, int folder, Str path, size_t likely_size);

// The first bytes of a file in `folder` that somebody may execute; else, and on failure, nothing.
Str read_program_start(Arena *arena, int folder, Str name);

// These two read to the end of a pipe as well.
Contents read_stream(Arena *arena, int descriptor);
Contents read_stream_at(Arena *arena, const char *path);

#endif
