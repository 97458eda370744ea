#include "report/escape.h"
#include "check.h"

static Str escaped(Arena *arena, void (*add)(Buffer *, Str), Str text) {
    Buffer out = {.arena = arena};
    add(&out, text);
    return buffer_str(&out);
}

static void test_terminal(Arena *arena) {
    CHECK_TEXT(terminal_safe(arena, STR("a\tb \\ é 日本 😀")), "a\tb \\ é 日本 😀");
    CHECK_TEXT(terminal_safe(arena, STR("\x1b[2J\r\n\0\x7f")), "\\x1b[2J\\x0d\\x0a\\x00\\x7f");
    CHECK_TEXT(terminal_safe(arena, STR("\xc2\x9b")), "\\xc2\\x9b");          // CSI
    CHECK_TEXT(terminal_safe(arena, STR("\xe2\x80\xa8")), "\\xe2\\x80\\xa8"); // line separator
    CHECK_TEXT(terminal_safe(arena, (Str){0}), "");
}

static void test_invalid_utf8(Arena *arena) {
    CHECK_TEXT(terminal_safe(arena, STR("caf\xe9 x")), "caf\\xe9 x");                  // Latin-1
    CHECK_TEXT(terminal_safe(arena, STR("\xe6\x97")), "\\xe6\\x97");                   // cut short
    CHECK_TEXT(terminal_safe(arena, STR("\xc0\xaf")), "\\xc0\\xaf");                   // overlong
    CHECK_TEXT(terminal_safe(arena, STR("\xed\xa0\x80")), "\\xed\\xa0\\x80");          // surrogate
    CHECK_TEXT(terminal_safe(arena, STR("\xf4\x90\x80\x80")), "\\xf4\\x90\\x80\\x80"); // too high
    CHECK_TEXT(terminal_safe(arena, STR("\xbf\xbf")), "\\xbf\\xbf");                   // no lead
}

static void test_documents(Arena *arena) {
    CHECK_TEXT(escaped(arena, add_json_string, STR("\"a\\b\"\n\x1b é\xff")),
               "\"\\\"a\\\\b\\\"\\u000a\\u001b é\\ufffd\"");
    CHECK_TEXT(escaped(arena, add_uri_path, STR("a b/[id]_~-.c:%#?é\0")),
               "a%20b/%5Bid%5D_~-.c%3A%25%23%3F%C3%A9%00");
    CHECK(utf16_length(STR("aé日😀\xff")) == 6);
}

int main(void) {
    Arena arena = {0};
    test_terminal(&arena);
    test_invalid_utf8(&arena);
    test_documents(&arena);
    arena_free(&arena);
    return check_report();
}
