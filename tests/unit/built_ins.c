// The built-in patterns, which a scan takes on trust.
#include "check.h"
#include "io/read.h"
#include "patterns/embed.h"
#include "patterns/load.h"

static Arena arena;

static void check_same_section(const IniSection *built_in, const IniSection *read) {
    CHECK_TEXT(built_in->kind, read->kind.ptr);
    CHECK_TEXT(built_in->name, read->name.ptr);
    CHECK(built_in->line == read->line && built_in->entries.len == read->entries.len);
    for (size_t i = 0; i < built_in->entries.len && i < read->entries.len; i++) {
        const IniEntry *ours = &built_in->entries.items[i], *theirs = &read->entries.items[i];
        CHECK(str_eq(ours->key, theirs->key) && ours->line == theirs->line);
        CHECK_TEXT(ours->value, theirs->value.ptr);
    }
}

static void is_split_as_a_users_would_be(const BuiltInFile *file, Str text) {
    IniFile read = ini_read(&arena, file->path, text);
    const IniEntry *lines = file->lines;
    IniSection section = {0};
    EACH (expected, read.sections) {
        CHECK(built_in_next_section(&lines, &section));
        check_same_section(&section, expected);
    }
    CHECK(!built_in_next_section(&lines, &section));
}

// Loaded as a user's, each regex is compiled.
static void every_regex_compiles(const BuiltInFile *file, Str text) {
    Patterns *patterns = patterns_new();
    CHECK_TEXT(patterns_add_text(patterns, file->path, text), "");
    patterns_free(patterns);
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
    for (size_t i = 0; i < built_in_file_count; i++) {
        Contents contents = read_file(&arena, built_in_files[i].path);
        CHECK(!contents.error);
        is_split_as_a_users_would_be(&built_in_files[i], contents.text);
        every_regex_compiles(&built_in_files[i], contents.text);
    }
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
