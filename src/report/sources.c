#include "report/sources.h"

static Source *describe(Arena *arena, Str text) {
    Source *source = NEW(arena, Source);
    source->lines = lines_index(arena, text);
    EACH (start, source->lines.starts) {
        source->line_count += *start < text.len;
        source->has_lone_cr |= *start > 0 && text.ptr[*start - 1] == '\r';
    }
    return source;
}

const Source *source_of(Sources *sources, const SourceFile *file) {
    void **slot = table_slot(sources->arena, &sources->by_path, file->path);
    if (!*slot) {
        Str text = {0};
        bool read = inventory_read(sources->inventory, file, sources->arena, &text);
        *slot = describe(sources->arena, read ? text : (Str){0});
    }
    return *slot;
}
