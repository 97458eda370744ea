#include "path/answers.h"

#include "facts/phrase.h"

enum {
    FIRST_SUCCESS = 200,
    FIRST_REDIRECT = 300,
    FIRST_ERROR = 400,
    FIRST_FAULT = 500,
    LAST_STATUS = 599
};

static const Reading doubt = {FAILURE_DOUBT, FAILURE_DOUBT, 0, false};

static Reading flipped(Reading reading, bool flip) {
    return flip ? (Reading){reading.if_false, reading.if_true, reading.marks, reading.progress}
                : reading;
}

// The first number in `text` that could be an HTTP status, or 0.
static int status_in(Str text) {
    for (size_t at = 0; at + 3 <= text.len; at++) {
        const char *digits = text.ptr + at;
        bool alone =
            (!at || !is_name_byte(digits[-1])) && (at + 3 == text.len || !is_name_byte(digits[3]));
        if (!alone || !is_digit(digits[0]) || !is_digit(digits[1]) || !is_digit(digits[2]))
            continue;
        int number = (digits[0] - '0') * 100 + (digits[1] - '0') * 10 + digits[2] - '0';
        if (number >= FIRST_SUCCESS && number <= LAST_STATUS)
            return number;
    }
    return 0;
}

// Fails when true: for any reason if `general`, else for the one that is named.
static Reading fails(const WatchedCode *code, Str words, bool general) {
    if (!code_speaks_of(code, EVIDENCE_ERROR_VALUE, words) && !status_in(words))
        return (Reading){.if_true = FAILURE_ANSWER};
    return (Reading){FAILURE_ERROR, FAILURE_NONE,
                     general ? MARK_REQUEST | MARK_ANY_ERROR : MARK_REQUEST, false};
}

static Reading read_truth(const WatchedCode *code, Str subject) {
    Step last = phrase_last_step(subject);
    Str asked = phrase_is_chain(subject) ? last.name : subject, strings = last.groups, text;
    if (phrase_next_string(&strings, &text) && code_speaks_of(code, EVIDENCE_FAILURE, text))
        return fails(code, text, false);
    if (code_speaks_of(code, EVIDENCE_PROGRESS, subject) &&
        !code_speaks_of(code, EVIDENCE_FAILURE, asked))
        return (Reading){.progress = true};
    if (code_speaks_of(code, EVIDENCE_FAILURE, asked) ||
        (last.called &&
         code_speaks_of(code, EVIDENCE_FAILURE, str_after_last(last.arguments, ',')) &&
         str_contains(last.arguments, STR(","))))
        return fails(code, CONCAT(code_arena(code), asked, last.groups),
                     !code_speaks_of(code, EVIDENCE_TRANSIENT_ERROR, subject));
    bool is_question = (last.called && last.arguments.len) ||
                       code_speaks_of(code, EVIDENCE_QUESTION, asked) ||
                       (last.name.len + last.groups.len < subject.len && phrase_is_chain(subject) &&
                        !code_speaks_of(code, EVIDENCE_CONTENT, asked));
    if (is_question && !code_speaks_of(code, EVIDENCE_VALID, asked) &&
        !code_speaks_of(code, EVIDENCE_SIZE, asked))
        return doubt;
    return flipped(fails(code, asked, true), true);
}

// The answer equals, holds or is of the type of `value`; `otherwise` if that says nothing.
static Reading read_value(const WatchedCode *code, Str subject, Str value, Reading otherwise) {
    int status = status_in(value);
    if (status >= FIRST_ERROR)
        return fails(code, value, false);
    if (status && status < FIRST_REDIRECT)
        return flipped(fails(code, value, true), true);
    if (code_speaks_of(code, EVIDENCE_FAILURE, value))
        return fails(code, value, !code_speaks_of(code, EVIDENCE_TRANSIENT_ERROR, value));
    if (code_speaks_of(code, EVIDENCE_PROGRESS, value) ||
        code_speaks_of(code, EVIDENCE_PROGRESS, subject))
        return (Reading){.progress = true};
    if (code_speaks_of(code, EVIDENCE_VALID, value))
        return flipped(fails(code, value, true), true);
    return otherwise;
}

static Reading read_order(const WatchedCode *code, Comparison comparison) {
    int status = code_speaks_of(code, EVIDENCE_ERROR_VALUE, comparison.left)
                     ? status_in(comparison.right)
                     : 0;
    bool less = comparison.relation == RELATION_LESS;
    if (status >= FIRST_REDIRECT - 1)
        return flipped(fails(code, comparison.right, status <= FIRST_ERROR), less);
    if (str_eq(comparison.right, less ? STR("1") : STR("0")))
        return flipped(read_truth(code, comparison.left), less);
    if (code_speaks_of(code, EVIDENCE_PROGRESS, comparison.left))
        return (Reading){.progress = true};
    return doubt;
}

static Reading read_relation(const WatchedCode *code, Comparison comparison, bool answer_on_right) {
    const Reading wanted = {.if_false = FAILURE_ANSWER};
    Str left = comparison.left, right = comparison.right;
    switch (comparison.relation) {
    case RELATION_NONE:
        return read_truth(code, left);
    case RELATION_EQUAL:
        return read_value(code, left, right,
                          code_speaks_of(code, EVIDENCE_SIZE, left) ? wanted : doubt);
    case RELATION_IN:
    case RELATION_IS:
        return answer_on_right ? read_value(code, right, left, wanted)
                               : read_value(code, left, right, wanted);
    default:
        return read_order(code, comparison);
    }
}

Reading read_comparison(const WatchedCode *code, Comparison comparison, bool answer_on_right) {
    Reading reading = read_relation(code, comparison, answer_on_right);
    return flipped(reading, comparison.negated);
}

bool names_signal(const WatchedCode *code, Str error) {
    if (code_speaks_of(code, EVIDENCE_TRANSIENT_ERROR, error))
        return false;
    for (Str name = phrase_next_name(&error); name.len; name = phrase_next_name(&error)) {
        Str type = str_after_last(name, '.');
        if (type.len && is_upper(type.ptr[0]) && code_speaks_of(code, EVIDENCE_SIGNAL, type))
            return true;
    }
    return false;
}

Reading read_pattern(const WatchedCode *code, Str pattern) {
    Str names = pattern, head = phrase_next_name(&names);
    // In `Ok(reply)` the inner name is bound, not compared, unless it is a pattern itself.
    bool binds = str_starts(names, STR("(")) && names.len > 1 && !is_upper(names.ptr[1]);
    if (str_eq(pattern, STR("null")))
        return (Reading){.if_true = FAILURE_ANSWER};
    return read_value(code, (Str){0}, binds ? head : pattern, doubt);
}
