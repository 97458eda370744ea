#include "analysis.h"
#include "fuzz.h"

static const char *const TYPES[] = {"py", "tsx", "ts", "go",  "java",  "kt",
                                    "cs", "rb",  "rs", "php", "ipynb", "vue"};

static void analyse_as(const char *type, Str source) {
    static Analyst analyst;
    if (!analyst.patterns)
        analyst = analyst_new();
    Arena arena = {0};
    Findings findings = analyse(&arena, analyst, file_type_named(str_of(type)), source);
    require(findings_are_sane(&arena, findings, source));
    arena_free(&arena);
}

// A first byte that is an index of TYPES picks the type of the rest. Other input is read as every
// type, so that the corpus serves as seeds just as it is.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str text = fuzz_text(data, size);
    if (size > 0 && data[0] < COUNT_OF(TYPES))
        analyse_as(TYPES[data[0]], str_from(text, 1));
    else
        for (size_t i = 0; i < COUNT_OF(TYPES); i++)
            analyse_as(TYPES[i], text);
    return 0;
}
