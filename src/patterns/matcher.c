// One thread's means of matching, within limits of effort.
#include "patterns/code.h"
#include "patterns/words.h"

#include <stdlib.h>

enum {
    JIT_STACK_FIRST = 32 << 10,
    JIT_STACK_MOST = 1 << 20,
    MATCH_STEPS = 1000000,
    MATCH_HEAP_KIB = 64 << 10,
    MATCH_GROUPS = 32,
    ANSWER_SLOTS = 4096,
    LONGEST_REMEMBERED = 53, // makes an Answer one cache line
};

// The same few names are asked about again and again.
typedef struct {
    const Regex *regex;
    char text[LONGEST_REMEMBERED];
    uint8_t len;
    bool in_words, found;
} Answer;

struct Matcher {
    pcre2_match_data *data;
    pcre2_match_context *context;
    pcre2_jit_stack *stack;
    Arena arena;
    Str failure;
    const Regex *failed; // not tried again until the failure is taken
    size_t questions;
    Answer *answers; // by hash, where a newer one replaces an older; NULL until they would pay
};

Matcher *matcher_new(void) {
    Matcher *matcher = calloc(1, sizeof *matcher);
    if (!matcher)
        out_of_memory();
    matcher->data = pcre2_match_data_create(MATCH_GROUPS, NULL);
    matcher->context = pcre2_match_context_create(NULL);
    if (!matcher->data || !matcher->context)
        out_of_memory();
    pcre2_set_match_limit(matcher->context, MATCH_STEPS);
    pcre2_set_heap_limit(matcher->context, MATCH_HEAP_KIB);
    matcher->stack = pcre2_jit_stack_create(JIT_STACK_FIRST, JIT_STACK_MOST, NULL);
    pcre2_jit_stack_assign(matcher->context, NULL, matcher->stack);
    return matcher;
}

void matcher_free(Matcher *matcher) {
    if (!matcher)
        return;
    pcre2_match_data_free(matcher->data);
    pcre2_match_context_free(matcher->context);
    pcre2_jit_stack_free(matcher->stack);
    arena_free(&matcher->arena);
    free(matcher);
}

static int run(Matcher *matcher, const pcre2_code *code, Str text) {
    PCRE2_SPTR subject = (PCRE2_SPTR)(text.len ? text.ptr : "");
    int result = pcre2_match(code, subject, text.len, 0, 0, matcher->data, matcher->context);
    if (result == PCRE2_ERROR_JIT_STACKLIMIT)
        return pcre2_match(code, subject, text.len, 0, PCRE2_NO_JIT, matcher->data,
                           matcher->context);
    return result;
}

// The first alternative that also gives up by itself. A user's are the newest, so else that one.
static const Alternative *culprit(Matcher *matcher, const Regex *regex, Str text) {
    EACH (alternative, regex->alternatives) {
        Regex alone = {.alternatives = {alternative, 1, 1}, .ends_chain = regex->ends_chain};
        int error = 0;
        pcre2_code *code = regex_compile(&alone, &error);
        bool fails = !code || run(matcher, code, text) < PCRE2_ERROR_NOMATCH;
        pcre2_code_free(code);
        if (fails)
            return alternative;
    }
    return regex_newest_alternative(regex);
}

static Match read_match(Matcher *matcher, Str text, int result) {
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(matcher->data);
    size_t groups = result ? (size_t)result : MATCH_GROUPS;
    Match match = {.whole = str_slice(text, offsets[0], offsets[1])};
    for (size_t group = 1; group < groups; group++) {
        if (offsets[2 * group] != PCRE2_UNSET) {
            match.group = str_slice(text, offsets[2 * group], offsets[2 * group + 1]);
            break;
        }
    }
    return match;
}

static bool search(Matcher *matcher, const Regex *regex, Str text, Match *match) {
    int result = 0;
    const pcre2_code *code = regex_best_code(regex, text.len, &result);
    if (code)
        result = run(matcher, code, text);
    if (code && result >= 0) {
        if (match)
            *match = read_match(matcher, text, result);
        return true;
    }
    if (result != PCRE2_ERROR_NOMATCH)
        matcher->failed = regex;
    if (result != PCRE2_ERROR_NOMATCH && !matcher->failure.len)
        matcher->failure = regex_describe_error(&matcher->arena, culprit(matcher, regex, text),
                                                "the regex could not be matched", result);
    return false;
}

// Looks in the words of `text` if it is given an arena to spell them in.
static bool recall_or_search(Matcher *matcher, const Regex *regex, Str text, Arena *for_words) {
    if (++matcher->questions == ANSWER_SLOTS)
        matcher->answers = NEW_ARRAY(&matcher->arena, Answer, ANSWER_SLOTS);
    if (!matcher->answers || !text.len || text.len > LONGEST_REMEMBERED)
        return search(matcher, regex, for_words ? words_of(for_words, text) : text, NULL);
    Answer *answer = &matcher->answers[(str_hash(text) + (uintptr_t)regex / 8) % ANSWER_SLOTS];
    if (answer->regex != regex || answer->in_words != (for_words != NULL) ||
        !str_eq((Str){answer->text, answer->len}, text)) {
        answer->found = search(matcher, regex, for_words ? words_of(for_words, text) : text, NULL);
        answer->regex = regex == matcher->failed ? NULL : regex;
        answer->in_words = for_words != NULL;
        answer->len = (uint8_t)text.len;
        memcpy(answer->text, text.ptr, text.len);
    }
    return answer->found;
}

bool regex_find(Matcher *matcher, const Regex *regex, Str text, Match *match) {
    if (!regex || regex == matcher->failed)
        return false;
    return match ? search(matcher, regex, text, match)
                 : recall_or_search(matcher, regex, text, NULL);
}

bool regex_find_in_words(Matcher *matcher, Arena *scratch, const Regex *regex, Str text) {
    return regex && regex != matcher->failed && text.len &&
           recall_or_search(matcher, regex, text, scratch);
}

Str matcher_take_failure(Matcher *matcher) {
    Str failure = matcher->failure;
    matcher->failure = (Str){0};
    matcher->failed = NULL;
    return failure;
}
