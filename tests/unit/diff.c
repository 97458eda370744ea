#include "report/diff.h"
#include "check.h"

static Arena arena;

#define GIT_HEADER "diff --git a/f.py b/f.py\nindex 1..2 100644\n--- a/f.py\n+++ b/f.py\n"
#define ONE_HUNK "@@ -1 +1 @@\n-a\n+b\n"

// The new text of f.py. Its loop is lines 2 to 4.
static const char code[] = "def f():\n"
                           "    while True:\n"
                           "        call()\n"
                           "        wait()\n"
                           "\n"
                           "    done()\n";

static Str fault_of(const char *text) {
    return diff_parse(&arena, &(Diff){0}, STR("d"), str_of(text));
}

static const FileChanges *changes_of(const char *text, const char *name) {
    Diff diff = {0};
    CHECK_TEXT(diff_parse(&arena, &diff, STR("d"), str_of(text)), "");
    return diff_file(&diff, str_of(name));
}

static bool touches_loop(const char *text) {
    const FileChanges *changes = changes_of(text, "f.py");
    Source source = {.lines = lines_index(&arena, str_of(code)), .line_count = 6};
    return changes && changes_touch(changes, &source, 2, 4);
}

static void test_additions(void) {
    CHECK(!touches_loop(GIT_HEADER "@@ -0,0 +1 @@\n+def f():\n"));
    CHECK(touches_loop(GIT_HEADER "@@ -1,0 +2 @@\n+    while True:\n"));
    CHECK(
        touches_loop(GIT_HEADER "@@ -3,2 +3,3 @@ def f():\n         call()\n+        wait()\n\n"));
    CHECK(!touches_loop(GIT_HEADER "@@ -5,0 +6 @@\n+    done()\n\\ No newline at end of file\n"));
}

static void test_deletions(void) {
    CHECK(touches_loop(GIT_HEADER "@@ -4 +3,0 @@\n-        if n > 3: raise\n"));
    CHECK(!touches_loop(GIT_HEADER "@@ -2 +1,0 @@\n-    prepare()\n"));
    // Below the loop, indentation tells its own last lines from what followed it.
    CHECK(touches_loop(GIT_HEADER "@@ -5,2 +4,0 @@\n-\n-        if n > 3: raise\n"));
    CHECK(touches_loop(GIT_HEADER "@@ -6 +5,0 @@\n-        if n > 3: raise\n"));
    CHECK(!touches_loop(GIT_HEADER "@@ -5,2 +4,0 @@\n-    if late:\n-        log()\n"));
    CHECK(!touches_loop(GIT_HEADER "@@ -7 +6,0 @@\n-        log()\n"));
    // A deleted line that looks like a header.
    CHECK(touches_loop(GIT_HEADER "@@ -3 +3 @@\n--- a/x\n+++ b/x\n"));
}

static void test_whole_files(void) {
    CHECK(!touches_loop("diff --git a/e.py b/f.py\nrename from e.py\nrename to f.py\n"));
    CHECK(touches_loop("diff --git a/e.py b/f.py\ncopy from e.py\ncopy to f.py\n"));
    CHECK(touches_loop("diff --git a/f.py b/f.py\nBinary files a/f.py and b/f.py differ\n"));
    CHECK(!touches_loop("diff --git a/f.py b/f.py\nold mode 100644\nnew mode 100755\n"));
    CHECK(!touches_loop(""));
    CHECK(touches_loop("diff --git a/f.py b/f.py\nindex 1..2\nGIT binary patch\nliteral 1\nIc\n"));
    CHECK(touches_loop("Only in new/: f.py\n"));
    CHECK(touches_loop("Files old/f.py and new/f.py differ\n"));
    // Two commits.
    CHECK(touches_loop(GIT_HEADER ONE_HUNK GIT_HEADER ONE_HUNK));
    CHECK(changes_of("Submodule a b 12..34 (rewind):\n", "a b/f.py"));
    CHECK(changes_of("Submodule lib contains modified content\n", "lib/f.py"));
    CHECK(!changes_of("Submodule lib is now newer\n" GIT_HEADER ONE_HUNK, "lib/f.py"));
}

static void test_names(void) {
    const char *unprefixed = "diff --git b/f.py b/f.py\n--- b/f.py\n+++ b/f.py\n" ONE_HUNK;
    CHECK(changes_of(unprefixed, "b/f.py") && !changes_of(unprefixed, "f.py"));
    CHECK(!changes_of(GIT_HEADER ONE_HUNK, "b/f.py"));
    CHECK(changes_of("diff --git i/f w/f\r\n--- i/f\r\n+++ w/f\r\n" ONE_HUNK, "f"));
    CHECK(changes_of("diff --git a/x y b/x y\n--- a/x y\t\n+++ b/x y\t\n" ONE_HUNK, "x y"));
    CHECK(changes_of("diff --git \"a/\\303\\251\\t\\\"\" \"b/\\303\\251\\t\\\"\"\n--- /dev/null\n"
                     "+++ \"b/\\303\\251\\t\\\"\"\n" ONE_HUNK,
                     "é\t\""));
    CHECK(changes_of("diff --git e/f g/f\nrename to g/f\n--- e/f\n+++ g/f\n" ONE_HUNK, "g/f"));

    const char *plain = "--- old/f\t2020-01-01\n+++ new/f\t2020-01-02\n" ONE_HUNK;
    CHECK(changes_of(plain, "new/f") && changes_of(plain, "f"));
    const char *backup = "--- ./src/f.orig\n+++ ./src/f\n" ONE_HUNK;
    CHECK(changes_of(backup, "src/f") && !changes_of(backup, "f"));
    CHECK(changes_of("Subject: x\n\n---\n f.py | 2 +-\n\n" GIT_HEADER ONE_HUNK "-- \n2.39\n",
                     "f.py"));
}

static void test_faults(void) {
    CHECK_TEXT(fault_of(GIT_HEADER "@@ -1,2 +1,2 @@\n a\n"), "d:6: the diff ends inside a hunk");
    CHECK_TEXT(fault_of(GIT_HEADER "@@ -1 +1 @@\n-a\n-b\n"),
               "d:7: this line does not fit its hunk");
    CHECK_TEXT(fault_of(GIT_HEADER "@@ -1 +99999999999 @@\n"), "d:5: damaged hunk header");
    CHECK_TEXT(fault_of(ONE_HUNK), "d:1: a hunk with no file name before it");
    CHECK(str_starts(fault_of("--- a/f\n+++ b/f\n@@@ -1 -1 +1 @@@\n"), STR("d:3: a combined")));
    CHECK(str_starts(fault_of("src/a.py\nsrc/b.py\n"), STR("d:1: not a unified diff")));
    CHECK(str_contains(fault_of(GIT_HEADER "@@ -1 +1 @@\n  [-a-]{+b+}\n"), STR("a word diff")));
    CHECK_TEXT(fault_of("diff --git old-f new-f\n--- old-f\n+++ new-f\n"),
               "d:3: the prefixes of the paths must end in a slash");
}

int main(void) {
    test_additions();
    test_deletions();
    test_whole_files();
    test_names();
    test_faults();
    arena_free(&arena);
    return check_report();
}
