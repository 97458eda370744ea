#include "report/changes.h"

#include "base/sort.h"
#include "report/ignores.h"

size_t indent_of(Str line) {
    size_t indent = 0;
    while (indent < line.len && line.ptr[indent] && strchr(" \t\"", line.ptr[indent]))
        indent++;
    return indent;
}

// The index of the first change at `place` or after it.
static size_t first_change_from(const FileChanges *changes, uint64_t place) {
    COUNT_LEADING(before, change, changes->list, change->place < place);
    return before;
}

// A block with no closing mark may have lost its last lines. They were its own if they, and all
// between, are indented more than its first line.
static bool lost_its_tail(const FileChanges *changes, const Source *source, uint32_t first,
                          uint32_t last) {
    size_t indent = indent_of(lines_text(&source->lines, first));
    for (uint32_t line = last; line <= source->line_count; line++) {
        uint64_t gap = 2 * (uint64_t)line + 1;
        size_t at = first_change_from(changes, gap);
        if (at < changes->list.len && changes->list.items[at].place == gap)
            return changes->list.items[at].indent > indent;
        Str below = lines_text(&source->lines, line + 1);
        if (str_trim(below).len && indent_of(below) <= indent)
            break;
    }
    return false;
}

bool changes_touch(const FileChanges *changes, const Source *source, uint32_t first,
                   uint32_t last) {
    if (changes->everywhere || source->has_lone_cr)
        return true;
    size_t at = first_change_from(changes, 2 * (uint64_t)first);
    return (at < changes->list.len && changes->list.items[at].place <= 2 * (uint64_t)last) ||
           lost_its_tail(changes, source, first, last);
}

static const Change *change_at(const FileChanges *changes, uint64_t place) {
    size_t at = first_change_from(changes, place);
    return at < changes->list.len && changes->list.items[at].place == place
               ? &changes->list.items[at]
               : NULL;
}

// Goes up through the added lines to the one that used to be above.
bool changes_uncover(const FileChanges *changes, const Source *source, uint32_t line) {
    for (uint32_t above = line; above-- > 0;) {
        const Change *gap = change_at(changes, 2 * (uint64_t)above + 1);
        if (gap && gap->lost_ignore)
            return true;
        if (!change_at(changes, 2 * (uint64_t)above))
            return above > 0 && above + 1 < line &&
                   ignore_reach_of(lines_text(&source->lines, above)) == IGNORES_LINES;
    }
    return false;
}
