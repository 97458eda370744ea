// The INI reader, and the pattern loader behind it.
#include "fuzz.h"
#include "patterns/load.h"

// Literals are taken from the text of the regexes, which is a small parser of its own.
static void use(Patterns *patterns) {
    Arena arena = {0};
    patterns_finish(patterns);
    for (size_t at = 0; at < patterns_section_count(patterns); at++)
        require(section_describe(&arena, patterns_section(patterns, at)).len > 0);
    for (unsigned language = 0; language < LANGUAGE_COUNT; language++) {
        StrList literals = {0};
        patterns_literals(&arena, patterns, (LanguageId)language, &literals);
        EACH (literal, literals)
            require(literal->len > 0);
    }
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Patterns *patterns = patterns_new();
    Str error = patterns_add_text(patterns, STR("input"), fuzz_text(data, size));
    if (error.len)
        require(str_starts(error, STR("input:")));
    else
        use(patterns);
    patterns_free(patterns);
    return 0;
}
