// Text built piece by piece in an arena. Start from `(Buffer){.arena = arena}`.
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/str.h"

#include <stdarg.h>

typedef struct {
    Arena *arena;
    char *bytes;
    size_t len, cap;
} Buffer;

void buffer_add(Buffer *buffer, Str text);
void buffer_add_byte(Buffer *buffer, char byte);
void buffer_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

// The text so far, followed by a NUL. It holds until the buffer next changes.
Str buffer_str(Buffer *buffer);

#endif
