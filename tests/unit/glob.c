#include "settings/glob.h"
#include "base/buffer.h"
#include "check.h"

static Arena arena;

// A path that ends in a slash is a folder.
static bool matches(const Globs *globs, const char *path) {
    GlobSubject subject = {.path = str_of(path), .is_folder = str_ends(str_of(path), STR("/"))};
    subject.path.len -= subject.is_folder;
    subject.name = str_after_last(subject.path, '/');
    return globs_match(globs, &subject);
}

static const Globs *file_of(const Globs *outer, const char *folder, const char *text) {
    Globs *globs = globs_new(&arena, outer, strlen(folder));
    globs_add_lines(&arena, globs, str_of(text));
    return globs;
}

static bool ignores(const char *text, const char *path) {
    return matches(file_of(NULL, "", text), path);
}

static void test_wildcards(void) {
    CHECK(ignores("*.py", "a/b.py"));
    CHECK(!ignores("*.py", "a/b.pyi"));
    CHECK(ignores("a?c", "abc") && !ignores("/a?c", "a/c"));
    CHECK(ignores("a/*.py", "a/b.py") && !ignores("a/*.py", "a/b/c.py"));
    CHECK(ignores("*a*b", "xaxbxb") && !ignores("*a*b", "xbxa"));
    CHECK(ignores("\\*", "*") && !ignores("\\*", "a"));
    CHECK(!ignores("a\\", "a") && !ignores("a\\", "a\\"));
}

static void test_sets(void) {
    CHECK(ignores("[a-c]x", "bx") && !ignores("[a-c]x", "dx"));
    CHECK(ignores("[!a]", "b") && ignores("[^a]", "b") && !ignores("[!a]", "a"));
    CHECK(ignores("[]a]", "]") && ignores("[a-]", "-") && ignores("[\\]]", "]"));
    CHECK(ignores("[[:digit:]x]", "7") && !ignores("[[:digit:]x]", "d"));
    CHECK(!ignores("[a", "a") && !ignores("[a", "[a"));
    CHECK(!ignores("/a[!x]b", "a/b"));
}

static void test_double_stars(void) {
    CHECK(ignores("**/a/b", "a/b") && ignores("**/a/b", "a/x/a/b") && !ignores("**/a/b", "xa/b"));
    CHECK(ignores("a/**/b", "a/b") && ignores("a/**/b", "a/x/y/b") && !ignores("a/**/b", "a/xb"));
    CHECK(ignores("a/**", "a/x/y") && !ignores("a/**", "a/"));
    CHECK(ignores("a/x**y", "a/xzy") && !ignores("a/x**y", "a/x/y"));
}

static void test_lines(void) {
    CHECK(ignores("a/", "x/a/") && !ignores("a/", "x/a"));
    CHECK(ignores("/a", "a") && !ignores("/a", "x/a") && !ignores("a/b", "x/a/b"));
    CHECK(!ignores("*.py\n!keep.py", "keep.py") && ignores("!keep.py\n*.py", "keep.py"));
    CHECK(ignores("a\n!a/", "a") && !ignores("a\n!a/", "a/"));
    CHECK(!ignores("a\n!/a", "a") && ignores("!/a\na", "a"));
    CHECK(!ignores("#a", "#a") && ignores("\\#a", "#a") && ignores("\\!a", "!a"));
    CHECK(ignores("a  \r\n", "a") && ignores("a\\ ", "a ") && !ignores(" a", "a"));
    CHECK(!ignores("\n/\n!\n", "a/"));
}

static void test_nesting(void) {
    const Globs *inner = file_of(file_of(NULL, "", "*.py"), "sub/", "!/keep.py\n/own.js");
    CHECK(matches(inner, "sub/a.py") && !matches(inner, "sub/keep.py"));
    CHECK(matches(inner, "sub/deep/keep.py"));
    CHECK(matches(inner, "sub/own.js") && !matches(inner, "sub/deep/own.js"));
}

static Str repeated(const char *part, int times, const char *end) {
    Buffer text = {.arena = &arena};
    for (int i = 0; i < times; i++)
        buffer_add(&text, str_of(part));
    buffer_add(&text, str_of(end));
    return buffer_str(&text);
}

// A backtracking matcher would never finish these.
static void test_hostile(void) {
    CHECK(!glob_matches(repeated("*a", 100, "*b*"), repeated("a", 250, "")));
    CHECK(!glob_matches(repeated("**/a*/", 100, "b*"), repeated("aa/", 500, "c")));
    CHECK(glob_matches(repeated("**/a*/", 100, "b*"), repeated("aa/", 500, "b")));
}

int main(void) {
    test_wildcards();
    test_sets();
    test_double_stars();
    test_lines();
    test_nesting();
    test_hostile();
    arena_free(&arena);
    return check_report();
}
