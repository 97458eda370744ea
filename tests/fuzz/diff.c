#include "report/diff.h"
#include "fuzz.h"

// The input is also taken as the new text of each file that it names.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diff diff = {0};
    Str text = fuzz_text(data, size);
    Str error = diff_parse(&arena, &diff, STR("input"), text);
    require(!error.len || str_starts(error, STR("input:")));

    Source source = {.lines = lines_index(&arena, text)};
    source.line_count = (uint32_t)source.lines.starts.len;
    for (size_t at = 0; !error.len && at < diff.by_name.cap; at++) {
        const FileChanges *changes = diff.by_name.entries[at].value;
        if (changes && changes_touch(changes, &source, 2, 4))
            require(changes_touch(changes, &source, 1, UINT32_MAX));
    }
    arena_free(&arena);
    return 0;
}
