#include "base/lines.h"

Lines lines_index(Arena *arena, Str text) {
    Lines lines = {.text = text};
    PUSH(arena, &lines.starts, 0);
    for (size_t at = 0; at < text.len; at++) {
        char byte = text.ptr[at];
        if (byte == '\n' || (byte == '\r' && (at + 1 == text.len || text.ptr[at + 1] != '\n')))
            PUSH(arena, &lines.starts, (uint32_t)at + 1);
    }
    return lines;
}

Position lines_position(const Lines *lines, uint32_t offset) {
    size_t low = 0, high = lines->starts.len;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (lines->starts.items[middle] <= offset)
            low = middle;
        else
            high = middle;
    }
    return (Position){(uint32_t)low + 1, offset - lines->starts.items[low] + 1};
}

Str lines_text(const Lines *lines, uint32_t line) {
    if (line == 0 || line > lines->starts.len)
        return (Str){0};
    size_t end = line < lines->starts.len ? lines->starts.items[line] : lines->text.len;
    Str text = str_slice(lines->text, lines->starts.items[line - 1], end);
    while (text.len && (text.ptr[text.len - 1] == '\n' || text.ptr[text.len - 1] == '\r'))
        text.len--;
    return text;
}
