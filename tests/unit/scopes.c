// Which declaration each `n` of a snippet refers to.
#include "code/scopes.h"

#include "base/buffer.h"
#include "check.h"
#include "parsed.h"

static Arena arena;

// A letter for each `n`, the same for the same variable; `-` where nothing declares it.
static Str variables(const char *path, const char *source) {
    Parsed parsed = parse_snippet(&arena, path, source);
    Scopes scopes = {.arena = &arena, .tokens = parsed.tokens, .language = parsed.language};
    VEC(const Declaration *) seen = {0};
    Buffer out = {.arena = &arena};
    for (uint32_t at = 1; at < parsed.tokens->len; at++) {
        if (!str_eq(token_text(parsed.tokens, at), STR("n")))
            continue;
        const Declaration *found = scopes_find(&scopes, node_around(parsed.root, at), at);
        size_t index = 0;
        while (index < seen.len && seen.items[index] != found)
            index++;
        if (found && index == seen.len)
            PUSH(&arena, &seen, found);
        buffer_format(&out, "%c", found ? (int)('a' + index) : '-');
    }
    return buffer_str(&out);
}

static void blocks_hide_outer_names(void) {
    CHECK_TEXT(variables("a.js", "function f() { let n; { let n; n++; } n++; }"), "abba");
    CHECK_TEXT(variables("a.js", "function f(n) { for (let n = 0; ; n++) {} n++; }"), "abba");
    CHECK_TEXT(variables("a.js", "function f() { var n; { var n; } n++; }"), "aaa");
    CHECK_TEXT(variables("a.go", "func f() { n := 0; for { n := 1; n++ }; n++ }"), "abba");
    CHECK_TEXT(variables("a.rs", "fn f() { let n = 0; loop { let n = n + 1; g(n); } }"), "abab");
    CHECK_TEXT(variables("a.java", "class A { void f() { { int n = 0; } n++; } }"), "a-");
}

static void functions_own_what_they_assign(void) {
    CHECK_TEXT(variables("a.py", "def f():\n n = 0\n for n in x:\n  g(n)\n"), "aaa");
    CHECK_TEXT(variables("a.py", "def f():\n n = 0\n def g():\n  n = 1\n h(n)\n"), "aba");
    CHECK_TEXT(variables("a.py", "def f():\n n = 0\n def g():\n  nonlocal n\n  n += 1\n"), "aaa");
    CHECK_TEXT(variables("a.py", "def f():\n g(n)\n"), "-");
}

static void closures_share_outer_names(void) {
    CHECK_TEXT(variables("a.js", "function f() { let n; g(() => n++, (n) => n++); }"), "aabb");
    CHECK_TEXT(variables("a.rb", "def f\n n = 0\n g { n += 1 }\n g { |n| n += 1 }\nend\n"), "aabb");
}

int main(void) {
    blocks_hide_outer_names();
    functions_own_what_they_assign();
    closures_share_outer_names();
    arena_free(&arena);
    return check_report();
}
