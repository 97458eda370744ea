#include "report/fingerprint.h"

#include "report/baseline.h"

void set_fingerprints(Arena *arena, const Root *root, ReportItems items) {
    Table seen = {0};
    EACH (item, items) {
        Str line = baseline_line(arena, root_name(arena, root, item->at.file), item);
        void **slot = table_slot(arena, &seen, line);
        if (!*slot)
            *slot = NEW(arena, size_t);
        size_t *twins = *slot;
        item->fingerprint = str_stable_hash(str_format(arena, "%s %zu", line.ptr, (*twins)++));
    }
}
