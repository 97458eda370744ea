// The INI reader: text is read as it was meant, or refused with its line.
#include "patterns/ini.h"

#include "base/buffer.h"
#include "check.h"

static Arena arena;

// The error, or else "line[kind|name]" for each section and "line:key=value;" for each entry.
static Str read_back(Str text) {
    IniFile file = ini_read(&arena, STR("f.ini"), text);
    if (file.error.len)
        return file.error;
    Buffer out = {.arena = &arena};
    EACH (section, file.sections) {
        buffer_format(&out, "%u[%s|%s]", section->line, section->kind.ptr, section->name.ptr);
        EACH (entry, section->entries)
            buffer_format(&out, "%u:%s=%s;", entry->line, entry->key.ptr, entry->value.ptr);
    }
    return buffer_str(&out);
}

#define CHECK_READS(text, wanted) CHECK_TEXT(read_back(STR(text)), wanted)

static void reads_files_as_people_save_them(void) {
    const char *wanted = "1[call|my gateway]3:a=1;4:b=2;";
    CHECK_READS("[call my gateway]\n\na = 1\nb = 2\n", wanted);
    CHECK_READS("\xEF\xBB\xBF[call my gateway]\r\n\r\na=1\r\nb: 2", wanted);
    CHECK_READS("[call my gateway]\r# note\ra = 1\rb = 2\r", wanted);
    CHECK_READS("  [ call  my gateway ] ; note\n\t; note\n  a = 1 ; note\n    b = 2 \t\n", wanted);
    CHECK_READS("", "");
    CHECK_READS("a = 1\n[empty]\n[last]\nb =\nb = 2\n", "1[|]1:a=1;2[empty|]3[last|]4:b=;5:b=2;");
}

static void drops_only_enclosing_quotes(void) {
    CHECK_READS("a = \"x y\"\nb = '\"x\"'", "1[|]1:a=x y;2:b=\"x\";");
    CHECK_READS("a = \"x\"|\"y\"\nb = \"x\nc = \"\"", "1[|]1:a=\"x\"|\"y\";2:b=\"x;3:c=;");
    CHECK_READS("a = x;y#z\nb = \"x # y\" ; note", "1[|]1:a=x;y#z;2:b=x # y;");
}

static void refuses_what_it_would_misread(void) {
    CHECK_READS("a = 1\n  more\nb = 2", "f.ini:2: expected `key = value` or `[section]`");
    CHECK_READS("\n= 1", "f.ini:2: expected `key = value` or `[section]`");
    CHECK_READS("[call a", "f.ini:1: the section header has no closing ]");
    CHECK_READS("[*.[ch]]", "f.ini:1: text follows the section header");
    CHECK_READS("[ ]", "f.ini:1: the section header is empty");
    CHECK_READS("a = \"x ;y\"", "f.ini:1: ` ;` starts a comment, even between quotes");
    CHECK_READS(
        "a = x # note",
        "f.ini:1: start a comment after a value with ` ;`, or quote a value that holds ` #`");
    CHECK_READS("a =\xC2\xA0x",
                "f.ini:1: a no-break space stands beside the value; use a plain one");
    CHECK_READS("\xFF\xFE[\0a\0]\0", "f.ini:1: the line holds a NUL byte; save the file as UTF-8");
}

// inih's limit is a choice of its build, so every length must be either whole or refused.
static void never_cuts_a_long_line(void) {
    bool right = true;
    for (int len = 1; len < 500; len++) {
        Str got = read_back(str_format(&arena, "[s]\nk = %0*d=1\nz = 2", len, 0));
        right = right && (str_eq(got, str_format(&arena, "1[s|]2:k=%0*d=1;3:z=2;", len, 0)) ||
                          (len > 180 && str_starts(got, STR("f.ini:2: the line is longer than"))));
    }
    CHECK(right);
    CHECK_TEXT(read_back(str_format(&arena, "# %0500d=1\n[s %0300d]\na = 1", 0, 7)),
               str_format(&arena, "2[s|%0300d]3:a=1;", 7).ptr);
}

static void reads_words_and_flags(void) {
    CHECK(ini_is(STR("Fail_On"), "fail-on"));
    CHECK(!ini_is(STR("fail"), "fail-on") && !ini_is(STR("fail-on"), "fail"));
    bool flag = false;
    CHECK(ini_boolean(STR("Yes"), &flag) && flag);
    CHECK(ini_boolean(STR("off"), &flag) && !flag);
    CHECK(!ini_boolean(STR("maybe"), &flag));
    StrList words = ini_words(&arena, STR("go, js  rust,"));
    if (CHECK(words.len == 3))
        CHECK_TEXT(words.items[2], "rust");
}

int main(void) {
    reads_files_as_people_save_them();
    drops_only_enclosing_quotes();
    refuses_what_it_would_misread();
    never_cuts_a_long_line();
    reads_words_and_flags();
    arena_free(&arena);
    return check_report();
}
