#include "base/lines.h"

Lines lines_index(Arena *arena, Str text) {
    Lines lines = {.text = text};
    PUSH(arena, &lines.starts, 0);
    for (Str rest = text; rest.len;) {
        size_t start = (size_t)(rest.ptr - text.ptr);
        Str line = str_cut(&rest, '\n');
        bool ends = start + line.len < text.len;
        // A CR before the LF is part of that ending, and any other is an ending of its own.
        for (Str inner = str_slice(line, 0, line.len - (ends && line.len)); inner.len;) {
            const char *found = memchr(inner.ptr, '\r', inner.len);
            if (!found)
                break;
            PUSH(arena, &lines.starts, (uint32_t)(found - text.ptr) + 1);
            inner = str_from(inner, (size_t)(found - inner.ptr) + 1);
        }
        if (ends)
            PUSH(arena, &lines.starts, (uint32_t)(start + line.len) + 1);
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
