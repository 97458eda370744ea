#include "report/baseline.h"
#include "fuzz.h"

// A baseline that is accepted is written in a form that reads back as itself.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Baseline first = {0}, second = {0};
    if (!baseline_parse(&arena, &first, STR("input"), fuzz_text(data, size)).len) {
        Str written = baseline_text(&arena, &first);
        require(!baseline_parse(&arena, &second, STR("written"), written).len);
        require(str_eq(baseline_text(&arena, &second), written));
    }
    arena_free(&arena);
    return 0;
}
