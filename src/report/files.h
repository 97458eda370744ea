// Whole-file input and output. Each call returns "file: cause" on failure, else the empty string.
#ifndef REPORT_FILES_H
#define REPORT_FILES_H

#include "base/str.h"

// Whether a path is NULL or "-", and so means standard input or output.
bool is_standard_stream(const char *path);

// What messages call an input.
Str input_name(const char *path);

// The text is as in io/read.h: UTF-8 without a BOM.
Str read_input(Arena *arena, const char *path, Str *text);

// A regular file is replaced in one step, or left as it was. A closed pipe is no failure.
Str write_output(Arena *arena, const char *path, Str text);

// Whether both exist and are one file.
bool same_file(const char *a, const char *b);

#endif
