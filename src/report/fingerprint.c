#include "report/fingerprint.h"

#include "report/baseline.h"

void set_fingerprints(Arena *arena, const Root *root, ReportItems items) {
    Table seen = {0};
    EACH (item, items) {
        Str line = baseline_line(arena, root_name(arena, root, item->at.file), item);
        size_t *twins = table_obtain(arena, &seen, line, sizeof *twins);
        item->fingerprint = str_stable_hash(str_format(arena, "%s %zu", line.ptr, (*twins)++));
    }
}
