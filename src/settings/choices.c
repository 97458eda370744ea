#include "settings/choices.h"

#include "base/buffer.h"
#include "patterns/ini.h"

#include <stdlib.h>

Choices choices_default(void) {
    Choices choices = {.severity = THRESHOLD_INFO, .fail_on = THRESHOLD_WARNING};
    for (RuleId rule = 0; rule < RULE_COUNT; rule++)
        choices.rules_on |= (uint32_t)rule_of(rule)->on_by_default << rule;
    return choices;
}

void choices_apply(Choices *choices, const Choices *later) {
    if (later->max_requests) {
        choices->max_requests = later->max_requests;
        choices->rules_on |= 1U << RULE_BUDGET;
    }
    choices->rules_on = (choices->rules_on | later->rules_on) & ~later->rules_off;
    choices->as_warning = (choices->as_warning & ~later->as_info) | later->as_warning;
    choices->as_info = (choices->as_info & ~later->as_warning) | later->as_info;
    choices->unskipped |= later->unskipped;
    if (later->severity != THRESHOLD_UNSET)
        choices->severity = later->severity;
    if (later->fail_on != THRESHOLD_UNSET)
        choices->fail_on = later->fail_on;
}

Severity chosen_severity(const Choices *choices, RuleId rule, Severity own) {
    uint32_t bit = 1U << rule;
    if (own == SEVERITY_NOTE || !((choices->as_warning | choices->as_info) & bit))
        return own;
    return choices->as_warning & bit ? SEVERITY_WARNING : SEVERITY_INFO;
}

bool threshold_reached(Threshold threshold, Severity severity) {
    return (threshold == THRESHOLD_WARNING && severity >= SEVERITY_WARNING) ||
           (threshold == THRESHOLD_INFO && severity >= SEVERITY_INFO);
}

const char *skip_reason_name(SkipReason reason) {
    static const char *const names[SKIP_NONE] = {
        [SKIP_HIDDEN] = "hidden",         [SKIP_VENDORED] = "vendored",
        [SKIP_GENERATED] = "generated",   [SKIP_MINIFIED] = "minified",
        [SKIP_EXAMPLES] = "examples",     [SKIP_TESTS] = "tests",
        [SKIP_BINARY] = "binary",         [SKIP_EXCLUDED] = "excluded",
        [SKIP_IGNORED] = "ignored",       [SKIP_LINK] = "link",
        [SKIP_SPECIAL] = "special",       [SKIP_NOT_SOURCE] = "not-source",
        [SKIP_PAST_LIMIT] = "past-limit", [SKIP_NAMES_MODEL] = "names-model",
    };
    return names[reason];
}

Str choose_count(Arena *arena, Str value, uint64_t *count) {
    const char *digits = str_copy(arena, value).ptr;
    *count = value.len == strspn(digits, "0123456789") ? strtoull(digits, NULL, 10) : 0;
    if (*count >= INT64_MAX)
        return str_format(arena, "'%s' is too large", digits);
    return *count ? (Str){0} : str_format(arena, "'%s' is not a number from 1 up", digits);
}

// "'x' is not a, b or c"
static Str refusal(Arena *arena, StrList words, Str value) {
    Buffer cause = {.arena = arena};
    buffer_format(&cause, "'%.*s' is not", STR_ARG(value));
    for (size_t i = 0; i < words.len; i++) {
        const char *joint = i + 1 == words.len ? " or" : ",";
        buffer_format(&cause, "%s %.*s", i ? joint : "", STR_ARG(words.items[i]));
    }
    return buffer_str(&cause);
}

Str choose_one(Arena *arena, const char *words, Str value, unsigned *index) {
    StrList list = ini_words(arena, str_of(words));
    for (unsigned i = 0; i < list.len; i++) {
        if (ini_is(value, str_copy(arena, list.items[i]).ptr)) {
            *index = i;
            return (Str){0};
        }
    }
    return refusal(arena, list, value);
}

Str choose_many(Arena *arena, const char *words, Str value, uint32_t *bits) {
    Str with_all = str_format(arena, "%s all", words);
    size_t count = ini_words(arena, str_of(words)).len;
    StrList values = ini_words(arena, value);
    EACH (item, values) {
        unsigned index = 0;
        Str cause = choose_one(arena, with_all.ptr, *item, &index);
        if (cause.len)
            return cause;
        *bits |= index == count ? (1U << count) - 1 : 1U << index;
    }
    return (Str){0};
}
