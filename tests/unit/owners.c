// CODEOWNERS, as the manuals of GitHub and GitLab describe it.
#include "report/owners.h"
#include "base/buffer.h"
#include "check.h"

static Arena arena;

static Str owned(CodeHost host, const char *text, const char *path) {
    StrList owners = owners_of(&arena, owners_parse(&arena, host, str_of(text)), str_of(path));
    Buffer joined = {.arena = &arena};
    EACH (owner, owners)
        buffer_format(&joined, "%s%.*s", joined.len ? " " : "", STR_ARG(*owner));
    return buffer_str(&joined);
}

#define GITHUB(text, path, owners) CHECK_TEXT(owned(HOST_GITHUB, text, path), owners)
#define GITLAB(text, path, owners) CHECK_TEXT(owned(HOST_GITLAB, text, path), owners)

static void test_github(void) {
    GITHUB("* @a\n*.py @b me@x.example # @c\r\n", "x/y.py", "@b me@x.example");
    GITHUB("*.py @b\n* @a", "x/y.py", "@a");
    GITHUB("/x/ @a\n/x/y", "x/y/z.py", "");
    GITHUB("x/ @a", "w/x/y/z.py", "@a");
    GITHUB("x/ @a", "x", "");
    GITHUB("/x/ @a", "w/x/z.py", "");
    GITHUB("x/y @a", "w/x/y/z.py", "");
    GITHUB("x/* @a", "x/z.py", "@a");
    GITHUB("x/* @a", "x/y/z.py", "");
    GITHUB("/* @a", "x/z.py", "");
    GITHUB("**/y @a", "w/x/y/z.py", "@a");
    GITHUB("my\\ x/ @a", "my x/z.py", "@a");
    GITHUB("X/ @a", "x/z.py", "");
    GITHUB("a @Team\nb @team @TEAM", "b", "@Team");
    GITHUB("* @a\n!z.py @b\n*.[p]y @c\nz.py nobody", "z.py", "@a");
}

static void test_gitlab(void) {
    GITLAB("* @a\n[One]\n*.py @b\nz.py @c\n^[Two][2]\n*.py @d", "z.py", "@a @c @d");
    GITLAB("[One]\n*.py @a\n[one]\nz.py @b", "z.py", "@b");
    GITLAB("[Big one] @a @@developer\nx/\nx/y.py @b", "x/z.py", "@a @@developer");
    GITLAB("[One] @a\nx/\nx/y.py @b", "x/y.py", "@b");
    GITLAB("* @a\n!*.py\n/z.py @b\n[Two]\nz.py @c", "z.py", "@c");
    GITLAB("x/z.py @a", "w/x/z.py", "@a");
    GITLAB("/x @a", "x/z.py", "");
    GITLAB("/x/* @a", "x/y/z.py", "");
    GITLAB("\\#z.py nobody @a # @b", "#z.py", "@a @b");
    CHECK(owners_need_gitlab(STR("* @a\n^[One]")) && owners_need_gitlab(STR("!x")));
    CHECK(!owners_need_gitlab(STR("# [One]\n[id]/ @a")));
}

int main(void) {
    test_github();
    test_gitlab();
    arena_free(&arena);
    return check_report();
}
