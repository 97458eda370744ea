#include "report/fingerprint.h"

#include "report/baseline.h"

uint64_t stable_hash(Str text) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t at = 0; at < text.len; at++)
        hash = (hash ^ (unsigned char)text.ptr[at]) * 0x100000001b3U;
    return hash;
}

void set_fingerprints(Arena *arena, const Root *root, ReportItems items) {
    Table seen = {0};
    EACH (item, items) {
        Str line = baseline_line(arena, root_name(arena, root, item->at.file), item);
        void **slot = table_slot(arena, &seen, line);
        if (!*slot)
            *slot = NEW(arena, size_t);
        size_t *twins = *slot;
        item->fingerprint = stable_hash(str_format(arena, "%s %zu", line.ptr, (*twins)++));
    }
}
