#include "fuzz.h"
#include "settings/parse.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Settings defaults = settings_defaults(&arena);
    Str error = settings_parse(&arena, &defaults, STR("input"), fuzz_text(data, size), 0).error;
    require(!error.len || str_starts(error, STR("input:")));
    arena_free(&arena);
    return 0;
}
