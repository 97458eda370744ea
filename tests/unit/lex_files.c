// File types, and code that is stored inside other formats.
#include "lang_check.h"

static Str name_of(const FileType *type) {
    return type ? str_of(file_type_language(type)->name) : STR("none");
}

static void test_file_types(void) {
    CHECK_TEXT(name_of(file_type_of_path(STR("a.b/c.test.TSX"))), "js");
    CHECK_TEXT(name_of(file_type_of_path(STR("build.gradle.kts"))), "kotlin");
    CHECK_TEXT(name_of(file_type_of_path(STR("a.py/go"))), "none");
    CHECK_TEXT(name_of(file_type_of_path(STR("a.pyc"))), "none");
    CHECK_TEXT(name_of(file_type_named(STR("C#"))), "csharp");
    CHECK_TEXT(name_of(file_type_named(STR(""))), "none");
    CHECK(file_type_named(STR("typescript")) == file_type_of_path(STR("a.ts")));
    CHECK(language_named(STR("kt"))->family == LANGUAGE_JAVA);
    for (LanguageId id = 0; id < LANGUAGE_COUNT; id++)
        CHECK(language_named(str_of(language_of(id)->name))->id == id);
}

static void test_shebangs(void) {
    CHECK_TEXT(name_of(file_type_of_shebang(STR("#!/usr/bin/python3.11 -u\n"))), "python");
    CHECK_TEXT(name_of(file_type_of_shebang(STR("#! /usr/bin/env ruby\r\n"))), "ruby");
    CHECK_TEXT(name_of(file_type_of_shebang(STR("#!/usr/bin/env -S npx tsx"))), "js");
    CHECK_TEXT(name_of(file_type_of_shebang(STR("#!/bin/sh\nexec python\n"))), "none");
    CHECK_TEXT(name_of(file_type_of_shebang(STR("# python"))), "none");
    CHECK_TOKENS("js", "#!/usr/bin/env node\na", "a");
}

static void test_components(void) {
    CHECK_TOKENS("vue",
                 "<p a=\"<script>\">it's {{ b }}</p><!-- <script>c</script> -->\n"
                 "<script setup generic=\"T extends A<B>\">d(<T>e)</script><script src=\"f\"/>"
                 "<script lang=\"ts\">g // h</script><style>i {</style>",
                 "d ( <: T :> e ) ; g");
    CHECK_TOKENS("vue", "<script lang=\"tsx\">a = <b>it's</b></script>", "a = '<b>it's</b>'");
    CHECK_TOKENS("svelte", "<script>a()", "a ( )");
}

#define NOTEBOOK(cells, language)                                                                  \
    "{\"cells\": [" cells "], \"metadata\": {\"kernelspec\": {\"language\": \"" language "\"}}}"
#define CELL(type, source)                                                                         \
    "{\"source\": " source ", \"cell_type\": \"" type "\", \"outputs\": [{\"text\": [\"x(\"]}]}"
#define CODE(source) CELL("code", source)

static void test_notebook_cells(void) {
    CHECK_TOKENS(
        "ipynb",
        NOTEBOOK(CELL("markdown", "\"a(\"") "," CODE("[\"b\\n\", \"c\"]") "," CODE("\"d\""),
                 "python"),
        "b ; c ; d");
    CHECK_TOKENS("ipynb",
                 NOTEBOOK(CODE("\"%pip it's\\nif a:\\n\\t!b \\\\\\n(\\nc = !d\""), "python"),
                 "0 ; if a { 0 } ; c = 0");
    CHECK_TOKENS("ipynb", NOTEBOOK(CODE("\"%%bash\\na(\"") "," CODE("\"%%time\\nb\""), "python"),
                 "0 ; b");
    CHECK_TOKENS("ipynb", NOTEBOOK(CODE("\"'''\\n%s''' % \\u0061\""), "python"), "'\n%s' % a");
    CHECK_TOKENS("ipynb", NOTEBOOK(CODE("\"a = f'''b\"") "," CODE("\"c\""), "python"), "c");
    CHECK_TOKENS("ipynb", NOTEBOOK(CODE("\"a\""), "julia"), "");
    CHECK_TOKENS("ipynb", NOTEBOOK(CODE("\"a\""), "pyspark"), "a");
    CHECK_TOKENS("ipynb",
                 "{\"worksheets\": [{\"cells\": [{\"cell_type\": \"code\", \"input\": \"a\"}]}]}",
                 "a");
}

static void test_notebook_offsets(Arena *arena) {
    const char *file =
        NOTEBOOK(CELL("raw", "\"\"") "," CODE("[\"a\\n\", \"\\\"\\u00e9\\\" + here\"]"), "python");
    const FileType *type = file_type_named(STR("ipynb"));
    Lexed lexed = lex_file(arena, type, padded_copy(arena, str_of(file)));
    FileOffset place = lexed_file_offset(&lexed, lexed.tokens.items[lexed.tokens.len - 1].start);
    CHECK(!lexed.error);
    CHECK(file + place.offset == strstr(file, "here"));
    CHECK(place.cell == 2);

    for (size_t len = 1; len < strlen(file); len++)
        CHECK(lex_file(arena, type, padded_copy(arena, (Str){file, len})).error);
}

int main(void) {
    Arena arena = {0};
    test_file_types();
    test_shebangs();
    test_components();
    test_notebook_cells();
    test_notebook_offsets(&arena);
    arena_free(&arena);
    return check_report();
}
