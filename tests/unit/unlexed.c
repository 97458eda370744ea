// What is read from a file without lexing it: the sketch of its imports, and its words.
#include "base/buffer.h"
#include "check.h"
#include "program/word_index.h"
#include "sieve/sketch.h"

static Arena arena;

static Str padded(const char *text) {
    size_t len = strlen(text);
    return (Str){memcpy(NEW_ARRAY(&arena, char, len + TEXT_PADDING), text, len), len};
}

// `*` marks a module that is forwarded, `+` a name and `=` the package.
static Str sketch(const char *language, const char *code) {
    static const char *const marks[] = {"", "*", "+", "="};
    Str rest = sketch_imports(&arena, &arena, language_named(str_of(language)), padded(code));
    Buffer shown = {.arena = &arena};
    for (SketchItem item; sketch_next(&rest, &item);)
        buffer_format(&shown, "%s%s%.*s", shown.len ? " " : "", marks[item.kind],
                      STR_ARG(item.text));
    return buffer_str(&shown);
}

static void test_sketches(void) {
    CHECK_TEXT(sketch("python", "import a.b as c, d\nif x: from .e import (f as g,  # why\n  h)\n"),
               "a.b d .e +f +h");
    CHECK_TEXT(sketch("python", "from a \\\n  import *\nimportant = 1 # we import it\n"), "*a");
    CHECK_TEXT(sketch("js", "import {a,\n b} from './a'\nexport * from \"b\"\nawait import(`c`)"),
               "./a *b c");
    CHECK_TEXT(sketch("js", "const a = require('a')\nmodule.exports = require('b')"), "a *b");
    CHECK_TEXT(
        sketch("go", "/* {year} */\npackage a\nimport (\n x \"b/c\"\n)\nfunc f() { g(\"d\") }"),
        "b/c");
    CHECK_TEXT(
        sketch("java", "package a.b; import static c.D.e;\nimport f.*;\nclass G {\nimport h;"),
        "=a.b c.D.e f.");
    CHECK_TEXT(sketch("csharp", "global using A = B.C;\nnamespace D.E\n{\n  using F;\n"),
               "B.C =D.E F");
    CHECK_TEXT(sketch("php", "<?php\nnamespace A\\B;\nuse function \\C\\d;\n"), "=A.B C.d");
    CHECK_TEXT(sketch("rust", "use a::*;\n"), "");
    CHECK_TEXT(sketch("rust", "pub use a::{b,\n c::*};\n"), "*");
}

static Spellings spellings(const char *language, const char *code) {
    return spellings_of(&arena, &arena, &arena, language_named(str_of(language)), padded(code));
}

// Those of the words in `tried` that the code has in a place.
static Str among(const char *language, const char *code, WordPlace place, const char *tried) {
    Spellings found = spellings(language, code);
    const WordIndex *index = word_index_build(&arena, &found, 1);
    Buffer shown = {.arena = &arena};
    for (Str rest = str_of(tried); rest.len;) {
        Str word = str_cut(&rest, ' ');
        if (word_index_holds(index, word_key(word, place), 0))
            buffer_format(&shown, "%s%.*s", shown.len ? " " : "", STR_ARG(word));
    }
    return buffer_str(&shown);
}

static void test_words(void) {
    CHECK_TEXT(among("js", "$ask(asked, größe)", WORD_ANYWHERE, "$ask as asked sked größe"),
               "$ask asked größe");
    const char *java =
        "// class Aside\nclass Shop<T> extends Base implements Paid { Client client; }";
    CHECK_TEXT(among("java", java, WORD_DECLARED, "Aside Shop Base Client"), "Shop");
    CHECK_TEXT(among("java", java, WORD_IN_HEADER, "Shop Base Paid Client"), "Base Paid");
    CHECK_TEXT(among("java", "@Bean\nPolicy policy(Clock clock) { Other o; }", WORD_PROVIDED,
                     "Policy Clock Other"),
               "Policy");
    const char *go =
        "func (s *Shop) Ask(text Text) {}\nconst (\n\tLimit = 3\n)\ntype I interface { Run() }";
    CHECK_TEXT(among("go", go, WORD_DECLARED, "Shop Ask Text Limit I Run"), "Ask Limit I");
    CHECK_TEXT(among("go", go, WORD_IN_HEADER, "Ask Run"), "Run");
    CHECK_TEXT(among("kotlin", "fun <T> List<T>.ask(n: Int)", WORD_DECLARED, "ask Int"), "ask");
    CHECK_TEXT(among("python", "class A(\n  Base):\n  other", WORD_IN_HEADER, "A Base other"),
               "Base");

    // A word may end anywhere in a block of the scan, or lie across two.
    for (int lead = 0; lead < 130; lead++) {
        Str code = str_format(&arena, "%*sa_rather_long_name", lead, "");
        CHECK_TEXT(among("go", code.ptr, WORD_ANYWHERE, "a_rather_long_name name"),
                   "a_rather_long_name");
    }
}

static void test_accesses(void) {
    Accesses accesses = spellings("php", "$a->b(f(1))\n  ?->c; D::e; 1.5; $a->b").accesses;
    Buffer shown = {.arena = &arena};
    EACH (access, accesses)
        buffer_format(&shown, "%s ", access->text);
    CHECK_TEXT(buffer_str(&shown), "a.b b.c D.e ");
}

int main(void) {
    test_sketches();
    test_words();
    test_accesses();
    arena_free(&arena);
    return check_report();
}
