// Loading pattern files, and matching with what was loaded.
#include "base/buffer.h"
#include "check.h"
#include "patterns/load.h"

#include <pthread.h>

static Arena arena;

static Str error_of(const char *text) {
    Patterns *patterns = patterns_new();
    Str error = str_copy(&arena, patterns_add_text(patterns, STR("p.ini"), str_of(text)));
    patterns_free(patterns);
    return error;
}

static Patterns *loaded(const char *first, const char *second) {
    Patterns *patterns = patterns_new();
    CHECK_TEXT(patterns_add_text(patterns, STR("1.ini"), str_of(first)), "");
    CHECK_TEXT(patterns_add_text(patterns, STR("2.ini"), str_of(second)), "");
    patterns_finish(patterns);
    return patterns;
}

static Str names_of(CallPatterns calls) {
    Buffer out = {.arena = &arena};
    EACH (call, calls)
        buffer_format(&out, "%.*s;", STR_ARG((*call)->section.name));
    return buffer_str(&out);
}

static void names_the_line_and_cause(void) {
    static const char *const cases[][2] = {
        {"format = 1\n[call a]\ncall = ask", ""},
        {"format = 2", "p.ini:1: unknown format `2`; this release reads format 1"},
        {"call = ask", "p.ini:1: `call` stands before any section"},
        {"[cal a]",
         "p.ini:1: unknown section [cal]; expected call, endpoint, http, retry or evidence"},
        {"[call]", "p.ini:1: the section needs a name: [call NAME]"},
        {"\n[call a]\ntitle = A", "p.ini:2: [call a] needs `call`"},
        {"[endpoint a]", "p.ini:1: [endpoint a] needs `url`"},
        {"[retry a]\nwrapper = x\nwait = none", "p.ini:1: [retry a] needs `cap` or `attempts`"},
        {"[retry a]\nwrapper = x\ncap = none", "p.ini:1: [retry a] needs `wait`"},
        {"[retry a]\nwrapper = x\ncap = none\nattempts = 2",
         "p.ini:1: [retry a] needs `cap = count` to go with `attempts`"},
        {"[call a]\nurl = x", "p.ini:2: unknown key `url` in [call]"},
        {"[evidence]\nnap = x", "p.ini:2: unknown key `nap` in [evidence]"},
        {"[call a]\ncall =", "p.ini:2: `call` has no value"},
        {"[call a]\nattempts = 1\nATTEMPTS = 2", "p.ini:3: `attempts` is given twice"},
        {"[call a]\nattempts = 3x", "p.ini:2: `3x` is not a number from 1 to 1000000"},
        {"[call a]\nattempts = 4294967297",
         "p.ini:2: `4294967297` is not a number from 1 to 1000000"},
        {"[call a]\nlanguage = go, cobol", "p.ini:2: unknown language `cobol`"},
        {"[call a]\nliteral = ai", "p.ini:2: a literal needs at least 3 bytes"},
        {"[call a]\nfallback = maybe", "p.ini:2: `maybe` is not true or false"},
        {"[retry a]\nwait = long", "p.ini:2: `long` is not one of: none, fixed, backoff"},
        {"[call a]\ncall = x\ncall = (y", "p.ini:3: bad regex: missing closing parenthesis"},
        {"[call a]\ncall = x)(y", "p.ini:2: bad regex: unmatched closing parenthesis"},
        {"[call a]\ncall = x\n[call A]\ncall = y", "p.ini:3: [call A] is already at p.ini:1"},
        {"[call a]\nenabled = false", "p.ini:1: there is no [call a] to turn off"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_TEXT(error_of(cases[i][0]), cases[i][1]);
    CHECK(str_starts(error_of("[retry a]"), STR("p.ini:1: [retry a] needs one of `decorator`")));
    CHECK(str_starts(error_of("[call a]\ncall = (*UTF)x"), STR("p.ini:2: bad regex")));
}

static void indexes_calls_in_order(void) {
    Patterns *patterns = loaded("[call last]\ncall = ask\nfallback = yes\n"
                                "[call a]\ncall = x\\.ask|y\\.ask\n"
                                "[call open]\ncall = as\\w+\n"
                                "[CALL b]\nCall = ask|tell\nLanguage = go\n"
                                "[http a]\ncall = post",
                                "");
    CHECK_TEXT(names_of(patterns_calls(patterns, LANGUAGE_GO, STR("ask"))), "a;open;b;last;");
    CHECK_TEXT(names_of(patterns_calls(patterns, LANGUAGE_GO, STR("tell"))), "open;b;");
    CHECK_TEXT(names_of(patterns_calls(patterns, LANGUAGE_JS, STR("tell"))), "open;");
    CHECK_TEXT(names_of(patterns_calls(patterns, LANGUAGE_JS, STR("ask"))), "a;open;last;");
    CHECK(patterns_http(patterns, LANGUAGE_JS, STR("post")).len == 1);
    CHECK(patterns_http(patterns, LANGUAGE_JS, STR("ask")).len == 0);
    CHECK_TEXT(section_describe(&arena, patterns_section(patterns, 2)), "call\tb\tgo\t1.ini:8\tb");
    patterns_free(patterns);
}

static void replaces_and_turns_off(void) {
    Patterns *patterns = loaded("[call a]\ncall = x\n[call b]\ncall = x\n[call c]\ncall = x",
                                "[call a]\ncall = y\n[call b]\nenabled = false");
    CHECK_TEXT(names_of(patterns_calls(patterns, LANGUAGE_GO, STR("x"))), "c;");
    CHECK_TEXT(names_of(patterns_calls(patterns, LANGUAGE_GO, STR("y"))), "a;");
    CHECK(patterns_section_count(patterns) == 2);
    patterns_free(patterns);
}

static void gives_literals_or_none(void) {
    Patterns *patterns = loaded("[call a]\ncall = ask_model\nmarker = ^acme_llm$\n"
                                "[call b]\ncall = ask_model\nmarker = ^ai$\n"
                                "[call c]\ncall = .*\nliteral = acme_llm\n"
                                "[endpoint d]\nurl = llm\\.acme\\.test",
                                "[call e]\nlanguage = js\ncall = (?i)ask");
    StrList literals = {0};
    if (CHECK(patterns_literals(&arena, patterns, LANGUAGE_GO, &literals) && literals.len == 3)) {
        CHECK_TEXT(literals.items[0], "acme_llm");
        CHECK_TEXT(literals.items[1], "ask_model");
        CHECK_TEXT(literals.items[2], "llm.acme.test");
    }
    CHECK(!patterns_literals(&arena, patterns, LANGUAGE_JS, &literals));
    patterns_free(patterns);
}

// Often enough for the matcher to start remembering, and to run out of room.
static void remembered_answers_stay_right(void) {
    enum { NAMES = 5000, ROUNDS = 3 };
    Patterns *patterns = loaded("[evidence a]\nlimit = ^max tries\\d*[02468]$", "");
    const Regex *limit = patterns_evidence(patterns, LANGUAGE_GO, EVIDENCE_LIMIT);
    Matcher *matcher = matcher_new();
    unsigned wrong = 0;
    for (unsigned i = 0; i < NAMES * ROUNDS; i++) {
        Str name = str_format(&arena, "maxTries%u", i % NAMES);
        for (int again = 0; again < 2; again++)
            wrong += regex_find_in_words(matcher, &arena, limit, name) != (i % 2 == 0);
        wrong += regex_find(matcher, limit, name, NULL);
    }
    CHECK(wrong == 0);
    matcher_free(matcher);
    patterns_free(patterns);
}

static void matches_chains_from_a_name_to_the_end(Matcher *matcher) {
    Patterns *patterns = loaded("[call a]\ncall = (?i)llm\\.ask\ncall = \\.tell", "");
    const Regex *call = patterns_calls(patterns, LANGUAGE_GO, STR("ask")).items[0]->call;
    CHECK(regex_find(matcher, call, STR("self.LLM.ask"), NULL));
    CHECK(regex_find(matcher, call, STR("x.tell"), NULL));
    CHECK(!regex_find(matcher, call, STR("x.TELL"), NULL));
    CHECK(!regex_find(matcher, call, STR("vllm.ask"), NULL));
    CHECK(!regex_find(matcher, call, STR("llm.ask.then"), NULL));
    CHECK(!regex_find(matcher, call, (Str){0}, NULL));
    CHECK(!regex_find(matcher, NULL, STR("llm.ask"), NULL));
    patterns_free(patterns);
}

static void joins_evidence_and_keeps_groups(Matcher *matcher) {
    Patterns *patterns = loaded("[evidence]\nsleep = nap\\((\\d+)\\)",
                                "[evidence]\nlanguage = go\nsleep = (x)?(\\w+)=\\2");
    Match match = {0};
    const Regex *sleep = patterns_evidence(patterns, LANGUAGE_GO, EVIDENCE_SLEEP);
    CHECK(regex_find(matcher, sleep, STR("a.nap(12)"), &match));
    CHECK_TEXT(match.whole, "nap(12)");
    CHECK_TEXT(match.group, "12");
    CHECK(regex_find(matcher, sleep, STR("zz=zz"), &match));
    CHECK_TEXT(match.group, "zz");
    sleep = patterns_evidence(patterns, LANGUAGE_JS, EVIDENCE_SLEEP);
    CHECK(!regex_find(matcher, sleep, STR("zz=zz"), NULL));
    CHECK(!patterns_evidence(patterns, LANGUAGE_JS, EVIDENCE_FILE_CAP));
    patterns_free(patterns);
}

static void names_a_runaway_regex(Matcher *matcher) {
    Patterns *patterns = loaded("[evidence]\nsleep = nap\nsleep = ^(0+)+$\nsleep = doze", "");
    const Regex *sleep = patterns_evidence(patterns, LANGUAGE_GO, EVIDENCE_SLEEP);
    CHECK(!regex_find(matcher, sleep, str_format(&arena, "%060d", 1), NULL));
    CHECK_TEXT(matcher_take_failure(matcher),
               "1.ini:3: the regex could not be matched: match limit exceeded");
    CHECK_TEXT(matcher_take_failure(matcher), "");
    patterns_free(patterns);
}

// Enough matches to pass from no code to interpreted code to the JIT's. NULL if one was wrong.
static void *match_often(void *patterns) {
    Matcher *matcher = matcher_new();
    const Regex *sleep = patterns_evidence(patterns, LANGUAGE_GO, EVIDENCE_SLEEP);
    bool right = true;
    for (int i = 0; i < 500 && right; i++) {
        Match match = {0};
        right = regex_find(matcher, sleep, STR("nap(7)"), &match) && str_eq(match.group, STR("7"));
    }
    matcher_free(matcher);
    return right ? patterns : NULL;
}

static void compiles_once_among_threads(void) {
    Patterns *patterns = loaded("[evidence]\nsleep = nap\\((\\d+)\\)", "");
    pthread_t threads[4];
    size_t started = 0;
    while (started < COUNT_OF(threads) &&
           pthread_create(&threads[started], NULL, match_often, patterns) == 0)
        started++;
    CHECK(match_often(patterns));
    while (started) {
        void *result = NULL;
        CHECK(pthread_join(threads[--started], &result) == 0 && result);
    }
    patterns_free(patterns);
}

int main(void) {
    Matcher *matcher = matcher_new();
    names_the_line_and_cause();
    indexes_calls_in_order();
    replaces_and_turns_off();
    gives_literals_or_none();
    remembered_answers_stay_right();
    matches_chains_from_a_name_to_the_end(matcher);
    joins_evidence_and_keeps_groups(matcher);
    names_a_runaway_regex(matcher);
    compiles_once_among_threads();
    matcher_free(matcher);
    arena_free(&arena);
    return check_report();
}
