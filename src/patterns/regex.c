#include "patterns/regex.h"

#include "base/buffer.h"
#include "patterns/code.h"
#include "patterns/ini.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    JIT_AFTER_USES = 32, // compiling to machine code costs about as much as this many matches
    JIT_AT_ONCE_BYTES = 16 << 10,
    CAUSE_BYTES = 160,
};

// The JIT changes the code that it is given, so it gets a copy that no other thread has yet.
struct RegexCode {
    _Atomic(pcre2_code *) plain, fast;
    atomic_uint uses;
    atomic_bool promoted;
};

Regex *regex_new(RegexPool *pool, bool ends_chain) {
    Regex *regex = NEW(pool->arena, Regex);
    *regex = (Regex){.alternatives = {NEW(pool->arena, Alternative), 0, 1}, // most have only one
                     .ends_chain = ends_chain,
                     .code = NEW(pool->arena, RegexCode),
                     .older = pool->newest};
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
pcre2_code *regex_compile(const Regex *regex, int *error) {
    Arena scratch = {0};
    Buffer text = {.arena = &scratch};
    buffer_add(&text,
               regex->ends_chain ? STR("(?!(?<=" NAME_BYTE ")" NAME_BYTE ")(?|") : STR("(?|"));
    EACH (alternative, regex->alternatives) {
        buffer_add(&text, alternative == regex->alternatives.items ? STR("(?:") : STR("|(?:"));
        buffer_add(&text, alternative->text);
        buffer_add(&text, STR("\\E)"));
    }
    buffer_add(&text, regex->ends_chain ? STR(")\\z") : STR(")"));
    pcre2_code *code = compile_text(buffer_str(&text), error);
    arena_free(&scratch);
    return code;
}

Str regex_describe_error(Arena *arena, const Alternative *at, const char *what, int error) {
    PCRE2_UCHAR cause[CAUSE_BYTES] = {0};
    pcre2_get_error_message(error, cause, sizeof cause);
    return ini_error(arena, at->source, at->line, "%s: %s", what, (const char *)cause);
}

const Alternative *regex_newest_alternative(const Regex *regex) {
    return &regex->alternatives.items[regex->alternatives.len - 1];
}

Str regex_check(Arena *arena, const Regex *regex) {
    int error = 0;
    pcre2_code *code = compile_text(regex_newest_alternative(regex)->text, &error);
    if (code) {
        pcre2_code_free(code);
        code = regex_compile(regex, &error);
    }
    if (!code)
        return regex_describe_error(arena, regex_newest_alternative(regex), "bad regex", error);
    pcre2_code_free(code);
    return (Str){0};
}

static pcre2_code *plain_code(const Regex *regex, int *error) {
    pcre2_code *shared = regex->code->plain;
    if (shared)
        return shared;
    pcre2_code *own = regex_compile(regex, error);
    if (atomic_compare_exchange_strong(&regex->code->plain, &shared, own))
        return own;
    pcre2_code_free(own);
    return shared;
}

const pcre2_code *regex_best_code(const Regex *regex, size_t text_len, int *error) {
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
