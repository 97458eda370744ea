// Byte offsets to lines and columns. LF, CRLF and a lone CR each end a line.
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/str.h"

typedef struct {
    Str text;
    VEC(uint32_t) starts;
} Lines;

typedef struct {
    uint32_t line, column; // both from 1; the column counts bytes
} Position;

Lines lines_index(Arena *arena, Str text);
Position lines_position(const Lines *lines, uint32_t offset);
// The text of a line without its ending; empty past the last.
Str lines_text(const Lines *lines, uint32_t line);

#endif
