// The built-in patterns, which a scan takes on trust.
#include "check.h"
#include "patterns/embed.h"
#include "patterns/load.h"

static Arena arena;

// Loaded as a user's, each regex is compiled.
static void every_regex_compiles(void) {
    for (size_t i = 0; i < built_in_file_count; i++) {
        const BuiltInFile *file = &built_in_files[i];
        Patterns *patterns = patterns_new();
        CHECK_TEXT(patterns_add_text(patterns, str_of(file->path), str_of(file->text)), "");
        patterns_free(patterns);
    }
}

static void none_turns_off_a_fast_path(const Patterns *patterns, LanguageId language) {
    StrList literals = {0};
    CHECK(patterns_literals(&arena, patterns, language, &literals));
    CallPatterns always_tried = patterns_calls(patterns, language, STR("no_such_name"));
    EACH (call, always_tried)
        CHECK_TEXT((*call)->section.name, "");
    CHECK(patterns_http(patterns, language, STR("no_such_name")).len == 0);
}

static void evidence_compiles_together(const Patterns *patterns, LanguageId language) {
    Matcher *matcher = matcher_new();
    for (Evidence key = 0; key < EVIDENCE_COUNT; key++)
        regex_find(matcher, patterns_evidence(patterns, language, key), STR("text"), NULL);
    CHECK_TEXT(matcher_take_failure(matcher), "");
    matcher_free(matcher);
}

int main(void) {
    every_regex_compiles();
    Patterns *patterns = patterns_new();
    CHECK_TEXT(patterns_add_built_ins(patterns), "");
    CHECK_TEXT(patterns_add_text(patterns, STR("own.ini"), STR("[call own]\ncall = ask_model")),
               "");
    patterns_finish(patterns);
    CHECK_TEXT(patterns_section(patterns, 0)->name, "own");
    for (LanguageId language = 0; language < LANGUAGE_COUNT; language++) {
        none_turns_off_a_fast_path(patterns, language);
        evidence_compiles_together(patterns, language);
    }
    patterns_free(patterns);
    arena_free(&arena);
    return check_report();
}
