// What is read from a regex's text: literals for the sieve, and last names for the index.
#include "patterns/shapes.h"

#include "base/buffer.h"
#include "check.h"

static Arena arena;

static Regex regex_of(const char *text) {
    Regex regex = {0};
    PUSH(&arena, &regex.alternatives, (Alternative){.text = str_of(text)});
    return regex;
}

static Str joined(bool sure, StrList list) {
    Buffer out = {.arena = &arena};
    EACH (item, list)
        buffer_format(&out, "%s%.*s", out.len ? " " : "", STR_ARG(*item));
    buffer_add(&out, sure ? STR("") : STR("unsure"));
    return buffer_str(&out);
}

static Str literals(const char *text, Subject subject) {
    Regex regex = regex_of(text);
    StrList list = {0};
    bool sure = regex_literals(&arena, &regex, subject, &list);
    return joined(sure, list);
}

static Str names(const char *text) {
    Regex regex = regex_of(text);
    StrList list = {0};
    bool sure = regex_last_names(&arena, &regex, &list);
    return joined(sure, list);
}

static void finds_last_names(void) {
    CHECK_TEXT(names("gateway\\.ask"), "ask");
    CHECK_TEXT(names("a\\.(?:ask|tell)(_async)?|run"), "ask_async ask tell_async tell run");
    CHECK_TEXT(names("(?i:\\w*llm)\\.a?invoke$"), "ainvoke invoke");
    CHECK_TEXT(names("^(?<!x)[sS]ends?\\b"), "sends send Sends Send");
    CHECK_TEXT(names("[^])]+\\.x{2,3}\\.ask"), "ask");
}

static void is_unsure_of_open_names(void) {
    const char *const open[] = {
        "ask\\w*", "\\w+ask", "gw.ask",  "ask+",       "(?i)ask",   "(?i:ask)", "ask|\\w+",
        "as[a-k]", "ask{2}",  "(a)\\1k", "\\Qask\\E",  "\\x61sk",   "(?x)a sk", "(*ACCEPT)ask",
        "gw\\.",   "a{ 2}",   "(?#)ask", "[[:word:]]", "(?<n>ask)",
    };
    for (size_t i = 0; i < COUNT_OF(open); i++)
        CHECK_TEXT(names(open[i]), "unsure");
}

static void takes_only_adjacent_bytes(void) {
    CHECK_TEXT(literals("gateway\\.ask", SUBJECT_CODE), "gateway");
    CHECK_TEXT(literals("Acme\\(key=\"x\"\\)", SUBJECT_CODE), "Acme");
    CHECK_TEXT(literals("self\\.llm", SUBJECT_CODE), "llm");
    CHECK_TEXT(literals("acme\\.default", SUBJECT_CODE), "acme");
    CHECK_TEXT(literals("^@acme/llm-kit\\.ask", SUBJECT_MODULE), "@acme/llm-kit");
    CHECK_TEXT(literals("^acme\\.gateway\\b", SUBJECT_MODULE), "gateway");
    CHECK_TEXT(literals("llm\\.acme\\.test/v\\d/ask", SUBJECT_STRING), "llm.acme.test/v");
}

static void covers_every_match_or_none(void) {
    CHECK_TEXT(literals("(?:ask|tell)_models?", SUBJECT_CODE),
               "ask_models ask_model tell_models tell_model");
    CHECK_TEXT(literals("(?!gateway)model(?:_name)*", SUBJECT_CODE), "model");
    CHECK_TEXT(literals("gateway|ai", SUBJECT_CODE), "unsure");
    CHECK_TEXT(literals("(?:gateway)?", SUBJECT_CODE), "unsure");
    CHECK_TEXT(literals("(?i)gateway", SUBJECT_CODE), "unsure");
    // Too many shapes to spell out: the beginning is forgotten.
    CHECK_TEXT(literals("[abcd][abcd][abcd][abcd][ab]\\.gateway", SUBJECT_CODE), "gateway gateway");
}

int main(void) {
    finds_last_names();
    is_unsure_of_open_names();
    takes_only_adjacent_bytes();
    covers_every_match_or_none();
    arena_free(&arena);
    return check_report();
}
