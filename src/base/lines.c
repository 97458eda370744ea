#include "base/lines.h"

#include "base/sort.h"

Lines lines_index(Arena *arena, Str text) {
    Lines lines = {.text = text};
    PUSH(arena, &lines.starts, 0);
    for (Str rest = text; rest.len;) {
        size_t before = rest.len;
        if (str_cut_line(&rest).len < before)
            PUSH(arena, &lines.starts, (uint32_t)(text.len - rest.len));
    }
    return lines;
}

Position lines_position(const Lines *lines, uint32_t offset) {
    COUNT_LEADING(line, start, lines->starts, *start <= offset);
    return (Position){(uint32_t)line, offset - lines->starts.items[line - 1] + 1};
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
