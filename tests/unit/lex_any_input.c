// What holds in every language: odd ways to save a file, broken files and deep nesting.
#include "lang_check.h"
#include "outline_check.h"

enum { MANY = 100000 };

typedef struct {
    const char *extension, *source;
} Sample;

// In each, `NOTE` stands in a comment and `name` is a variable.
static const Sample SAMPLES[] = {
    {"py", "def f(a):\n  while a: # NOTE\n    try:\n      name = g(f'{a}', \\\n        1)\n"
           "    except E:\n      continue\n  return name\n"},
    {"tsx", "function f(a) {\n  while (a) { // NOTE\n    name = g(`${a}`, <b c={() => 1}/>)\n"
            "    if (/x/.test(name))\n      break\n  }\n}\n"},
    {"go", "func f(a int) {\n  for { // NOTE\n    name, err := g(`a`)\n    if err != nil {\n"
           "      continue\n    }\n  }\n}\n"},
    {"java", "class A {\n  <T> void f() { // NOTE\n    do {\n      name = g(a -> \"b\");\n"
             "    } while (c);\n  }\n}\n"},
    {"kt", "fun f() {\n  repeat(3) { // NOTE\n    val name = g(\"${a}\")\n      .h { it }\n"
           "    return@repeat\n  }\n}\n"},
    {"cs", "class A {\n#if B\n  void F() { // NOTE\n    try { name = G($\"{a:N}\"); }\n"
           "    catch (E) when (b) { }\n  }\n#endif\n}\n"},
    {"rb", "def f a\n  name = g <<~T, \"#{a}\" # NOTE\n    end\n  T\n  h do |b|\n  end\n"
           "rescue E\n  retry if a\nend\n"},
    {"rs", "fn f<'a>() {\n  loop { // NOTE\n    let name = g(r#\"a\"#, |b| 'c')?;\n"
           "    match name { _ => break }\n  }\n}\n"},
    {"php", "<?php\nwhile ($a): // NOTE\n  $name = g(\"{$a}\", fn () => 1);\n"
            "  continue 1;\nendwhile;\n"},
};

static Str replaced(Arena *arena, Str text, Str old, Str new) {
    Buffer out = {.arena = arena};
    while (text.len > 0) {
        bool found = str_starts(text, old);
        buffer_add(&out, found ? new : str_slice(text, 0, 1));
        text = str_from(text, found ? old.len : 1);
    }
    return buffer_str(&out);
}

static void test_ways_to_save(Arena *arena, const Sample *sample) {
    const Str changes[][2] = {
        {STR("\n"), STR("\r\n")},
        {STR("\n"), STR("\r")},
        {STR("  "), STR("\t")},
        {STR("NOTE"), STR("caf\xE9 \xD6\xD0\x95\x5C")}, // Latin-1, and GBK that ends in a backslash
        {STR("NOTE\n"), STR("\0\n\f\n\0\n")},
        {STR("NOTE\n"), STR("\n<<<<<<< it's\n||||||| (\n=======\n>>>>>>> \"b\n")},
        {STR("name"), STR("n\xC3\xA4me")},
    };
    const char *type = sample->extension;
    Str source = str_of(sample->source);
    Str clean = view_of(arena, VIEW_OUTLINE, type, source);
    CHECK(str_contains(clean, STR("name")) && !str_contains(clean, STR("unbalanced")));
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        Str got = view_of(arena, VIEW_OUTLINE, type,
                          replaced(arena, source, changes[i][0], changes[i][1]));
        CHECK_TEXT(replaced(arena, got, STR("\xC3\xA4"), STR("a")), clean.ptr);
    }
    CHECK_TEXT(view_of(arena, VIEW_OUTLINE, type, str_slice(source, 0, source.len - 1)), clean.ptr);
    CHECK_TEXT(view_of(arena, VIEW_OUTLINE, type, str_format(arena, "\xEF\xBB\xBF%s", source.ptr)),
               clean.ptr);
}

static void test_comments(Arena *arena, const Sample *sample) {
    const FileType *type = file_type_named(str_of(sample->extension));
    Tokens tokens = lex_file(arena, type, padded_copy(arena, str_of(sample->source))).tokens;
    if (CHECK(tokens.comments.len == 1)) {
        Token comment = tokens.comments.items[0];
        CHECK_TEXT(str_slice(tokens.text, comment.start, comment.start + comment.len), " NOTE");
    }
}

// Every start and every end of a sample, read as every language.
static void test_broken_files(const Sample *sample) {
    Arena arena = {0};
    Str source = str_of(sample->source);
    const char *fault = NULL;
    for (size_t i = 0; i < COUNT_OF(SAMPLES) && !fault; i++) {
        const FileType *type = file_type_named(str_of(SAMPLES[i].extension));
        for (size_t cut = 0; cut < source.len && !fault; cut++) {
            fault = outline_fault(&arena, type, padded_copy(&arena, str_slice(source, 0, cut)));
            if (!fault)
                fault = outline_fault(&arena, type, padded_copy(&arena, str_from(source, cut)));
            arena_reset(&arena);
        }
    }
    CHECK_TEXT(str_of(fault ? fault : ""), "");
    arena_free(&arena);
}

static bool is_too_deep(const char *extension, const char *piece, size_t count) {
    Arena arena = {0};
    Buffer source = {.arena = &arena};
    for (size_t i = 0; i < count; i++)
        buffer_add(&source, str_of(piece));
    const FileType *type = file_type_named(str_of(extension));
    Lexed lexed = lex_file(&arena, type, padded_copy(&arena, buffer_str(&source)));
    bool too_deep = outline_build(&arena, type, &lexed.tokens).too_deep;
    arena_free(&arena);
    return too_deep;
}

static void test_nesting(void) {
    CHECK(!is_too_deep("py", "(", MAX_NESTING));
    CHECK(is_too_deep("py", "(", MAX_NESTING + 1));
    CHECK(is_too_deep("js", "`${", MANY));
    CHECK(is_too_deep("js", "a => ", MANY));
    CHECK(is_too_deep("java", "if (a) ", MANY));
    CHECK(is_too_deep("rb", "a if ", MANY));
    CHECK(!is_too_deep("js", "if (a) b; else ", MANY));
    CHECK(!is_too_deep("jsx", "<a>", MANY));
    CHECK(!is_too_deep("ts", "a<", MANY));
    CHECK(!is_too_deep("py", ")", MANY));
}

// The text alone does not show these.
static void check_kind(Arena *arena, const char *extension, const char *source, TokenKind wanted) {
    const FileType *type = file_type_named(str_of(extension));
    Tokens tokens = lex_file(arena, type, padded_copy(arena, str_of(source))).tokens;
    check_at(__FILE__, __LINE__, tokens.len == 4 && tokens.items[2].kind == wanted, source);
}

static void test_operators(Arena *arena) {
    check_kind(arena, "py", "a is not b", TOKEN_NOT_EQUAL);
    check_kind(arena, "py", "a **= b", TOKEN_SCALE_ASSIGN);
    check_kind(arena, "js", "a === b", TOKEN_EQUAL);
    check_kind(arena, "js", "a ||= b", TOKEN_DEFAULT_ASSIGN);
    check_kind(arena, "go", "a << b", TOKEN_POWER);
    check_kind(arena, "java", "a <= b", TOKEN_LESS_EQUAL);
    check_kind(arena, "kt", "1..3", TOKEN_RANGE_INCLUSIVE);
    check_kind(arena, "kt", "1..<3", TOKEN_RANGE);
    check_kind(arena, "kt", "a ?: b", TOKEN_COALESCE);
    check_kind(arena, "cs", "a is B", TOKEN_IS_TYPE);
    check_kind(arena, "rb", "1..3", TOKEN_RANGE_INCLUSIVE);
    check_kind(arena, "rb", "1...3", TOKEN_RANGE);
    check_kind(arena, "rs", "1..3", TOKEN_RANGE);
    check_kind(arena, "php", "<?php $a . $b", TOKEN_PLUS);
}

int main(void) {
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        test_ways_to_save(&arena, &SAMPLES[i]);
        test_comments(&arena, &SAMPLES[i]);
        test_broken_files(&SAMPLES[i]);
    }
    test_nesting();
    test_operators(&arena);
    arena_free(&arena);
    return check_report();
}
