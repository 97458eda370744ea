#include "base/buffer.h"

#include <stdio.h>

// Makes room for `extra` bytes and a NUL.
static void reserve(Buffer *buffer, size_t extra) {
    if (buffer->len + extra < buffer->cap)
        return;
    size_t cap = buffer->cap * 2 + extra + 32;
    buffer->bytes = arena_grow(buffer->arena, buffer->bytes, buffer->cap, cap);
    buffer->cap = cap;
}

void buffer_add(Buffer *buffer, Str text) {
    if (!text.len)
        return;
    reserve(buffer, text.len);
    memcpy(buffer->bytes + buffer->len, text.ptr, text.len);
    buffer->len += text.len;
}

void buffer_add_byte(Buffer *buffer, char byte) {
    reserve(buffer, 1);
    buffer->bytes[buffer->len++] = byte;
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int len = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (len <= 0)
        return;
    reserve(buffer, (size_t)len);
    vsnprintf(buffer->bytes + buffer->len, (size_t)len + 1, format, arguments);
    buffer->len += (size_t)len;
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

Str buffer_str(Buffer *buffer) {
    reserve(buffer, 0);
    buffer->bytes[buffer->len] = '\0';
    return (Str){buffer->bytes, buffer->len};
}
