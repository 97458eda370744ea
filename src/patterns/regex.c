#include "patterns/regex.h"

#include "base/buffer.h"
#include "patterns/ini.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    JIT_AFTER_USES = 32, // compiling to machine code costs about as much as this many matches
    JIT_AT_ONCE_BYTES = 16 << 10,
    JIT_STACK_FIRST = 32 << 10,
    JIT_STACK_MOST = 1 << 20,
    MATCH_STEPS = 1000000,
    MATCH_HEAP_KIB = 64 << 10,
    MATCH_GROUPS = 32,
    CAUSE_BYTES = 160,
};

// The JIT changes the code that it is given, so it gets a copy that no other thread has yet.
struct RegexCode {
    _Atomic(pcre2_code *) plain, fast;
    atomic_uint uses;
    atomic_bool promoted;
};

struct Matcher {
    pcre2_match_data *data;
    pcre2_match_context *context;
    pcre2_jit_stack *stack;
    Arena arena;
    Str failure;
    const Regex *failed; // not tried again until the failure is taken
};

Regex *regex_new(RegexPool *pool, bool ends_chain) {
    Regex *regex = NEW(pool->arena, Regex);
    *regex = (Regex){
        .ends_chain = ends_chain, .code = NEW(pool->arena, RegexCode), .older = pool->newest};
    pool->newest = regex;
    return regex;
}

void regex_pool_free(RegexPool *pool) {
    for (const Regex *regex = pool->newest; regex; regex = regex->older) {
        pcre2_code_free(regex->code->plain);
        pcre2_code_free(regex->code->fast);
    }
    pool->newest = NULL;
}

static pcre2_code *compile_text(Str text, int *error) {
    PCRE2_SIZE offset = 0;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)text.ptr, text.len, PCRE2_NEVER_UTF, error, &offset, NULL);
    if (!code && *error == PCRE2_ERROR_HEAP_FAILED)
        out_of_memory();
    return code;
}

#define NAME_BYTE "[\\w$\\x80-\\xff]"

// `(?|` numbers the groups of each alternative from 1, and `(?:` keeps its flags to itself.
static pcre2_code *compile(const Regex *regex, int *error) {
    Arena scratch = {0};
    Buffer text = {.arena = &scratch};
    buffer_add(&text,
               regex->ends_chain ? STR("(?!(?<=" NAME_BYTE ")" NAME_BYTE ")(?|") : STR("(?|"));
    EACH (alternative, regex->alternatives)
        buffer_format(&text, "%s(?:%.*s\\E)", alternative == regex->alternatives.items ? "" : "|",
                      STR_ARG(alternative->text));
    buffer_add(&text, regex->ends_chain ? STR(")\\z") : STR(")"));
    pcre2_code *code = compile_text(buffer_str(&text), error);
    arena_free(&scratch);
    return code;
}

static Str describe_error(Arena *arena, const Alternative *at, const char *what, int error) {
    PCRE2_UCHAR cause[CAUSE_BYTES] = {0};
    pcre2_get_error_message(error, cause, sizeof cause);
    return ini_error(arena, at->source, at->line, "%s: %s", what, (const char *)cause);
}

static const Alternative *newest_alternative(const Regex *regex) {
    return &regex->alternatives.items[regex->alternatives.len - 1];
}

Str regex_check(Arena *arena, const Regex *regex) {
    int error = 0;
    pcre2_code *code = compile_text(newest_alternative(regex)->text, &error);
    if (code) {
        pcre2_code_free(code);
        code = compile(regex, &error);
    }
    if (!code)
        return describe_error(arena, newest_alternative(regex), "bad regex", error);
    pcre2_code_free(code);
    return (Str){0};
}

static pcre2_code *plain_code(const Regex *regex, int *error) {
    pcre2_code *shared = regex->code->plain;
    if (shared)
        return shared;
    pcre2_code *own = compile(regex, error);
    if (atomic_compare_exchange_strong(&regex->code->plain, &shared, own))
        return own;
    pcre2_code_free(own);
    return shared;
}

static const pcre2_code *best_code(const Regex *regex, size_t text_len, int *error) {
    RegexCode *code = regex->code;
    pcre2_code *fast = code->fast;
    if (fast)
        return fast;
    pcre2_code *plain = plain_code(regex, error);
    bool busy = ++code->uses >= JIT_AFTER_USES || text_len >= JIT_AT_ONCE_BYTES;
    if (!plain || !busy || atomic_exchange(&code->promoted, true))
        return plain;
    fast = pcre2_code_copy(plain);
    if (!fast)
        out_of_memory();
    // Where the JIT is missing or forbidden this fails, and pcre2_match interprets the copy.
    pcre2_jit_compile(fast, PCRE2_JIT_COMPLETE);
    code->fast = fast;
    return fast;
}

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
        pcre2_code *code = compile(&alone, &error);
        bool fails = !code || run(matcher, code, text) < PCRE2_ERROR_NOMATCH;
        pcre2_code_free(code);
        if (fails)
            return alternative;
    }
    return newest_alternative(regex);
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

bool regex_find(Matcher *matcher, const Regex *regex, Str text, Match *match) {
    if (!regex || regex == matcher->failed)
        return false;
    int result = 0;
    const pcre2_code *code = best_code(regex, text.len, &result);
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
        matcher->failure = describe_error(&matcher->arena, culprit(matcher, regex, text),
                                          "the regex could not be matched", result);
    return false;
}

Str matcher_take_failure(Matcher *matcher) {
    Str failure = matcher->failure;
    matcher->failure = (Str){0};
    matcher->failed = NULL;
    return failure;
}
