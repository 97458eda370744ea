#include "judge/library.h"

#include "facts/call.h"
#include "facts/flat.h"
#include "facts/phrase.h"
#include "names/constant.h"
#include "path/waits.h"

enum { MOST_SITES = 400, LONGEST_QUOTE = 60 };

static RetryPatterns libraries(const WatchedCode *code) {
    return patterns_retries(code->judge->inquiry.program->patterns,
                            code->unit->summary->language->id);
}

static bool library_has_use(const WatchedCode *code, RetryUse use) {
    RetryPatterns all = libraries(code);
    EACH (library, all)
        if ((*library)->uses[use])
            return true;
    return false;
}

bool may_be_library(const WatchedCode *code, RetryUse use, Str chain) {
    RetryPatterns all = libraries(code);
    Str written = written_chain(code_arena(code), code->unit->summary, chain);
    EACH (library, all)
        if (found_in(code_inquiry(code), (*library)->uses[use], written))
            return true;
    return false;
}

static void add_beginnings(Arena *arena, Str bare, StrList *chains) {
    for (; bare.len; bare = str_before_last(bare, '.'))
        PUSH(arena, chains, bare);
}

// The bare chain of each alternative that traced text begins with.
static void add_traced(Arena *arena, Str traced, StrList *chains) {
    Str alternatives = phrase_alternatives(traced);
    Str tail = str_from(traced, alternatives.len == traced.len ? traced.len : alternatives.len + 2);
    while (alternatives.len) {
        Str whole = CONCAT(arena, phrase_unwrap(phrase_next_alternative(&alternatives)), tail);
        add_beginnings(arena, phrase_bare_chain(arena, whole), chains);
    }
}

// Operators may be arguments of the chain's last step, as in `.pipe(retry(3))`.
static void add_arguments(Arena *arena, const Summary *file, Str text, StrList *chains) {
    for (Str items = phrase_last_group(text); items.len;) {
        Str item = phrase_next_item(&items);
        if (phrase_is_chain(item) && phrase_last_step(item).called)
            PUSH(arena, chains, written_chain(arena, file, item));
    }
}

static void apply_count(const WatchedCode *code, Str count, int plus, Policy *policy) {
    Constant constant = constant_in(code_inquiry(code), code->unit->summary->root, count);
    policy->cap = constant.kind == CONSTANT_ENDLESS ? CAP_NONE : CAP_COUNT;
    policy->attempts = constant_count(constant, plus);
}

static void apply_clause(const WatchedCode *code, ClauseKind kind, Str group, Policy *policy) {
    switch (kind) {
    case CLAUSE_NO_CAP:
    case CLAUSE_DEADLINE:
        policy->cap = kind == CLAUSE_NO_CAP ? CAP_NONE : CAP_TIME;
        policy->attempts = ATTEMPTS_UNKNOWN;
        break;
    case CLAUSE_ATTEMPTS:
    case CLAUSE_RETRIES:
        apply_count(code, group, kind == CLAUSE_RETRIES, policy);
        break;
    case CLAUSE_NO_WAIT:
    case CLAUSE_FIXED_WAIT:
    case CLAUSE_BACKOFF:
        policy->wait = kind == CLAUSE_NO_WAIT   ? WAIT_NONE
                       : kind == CLAUSE_BACKOFF ? WAIT_BACKOFF
                                                : WAIT_FIXED;
        break;
    case CLAUSE_COMPUTED_WAIT:
        policy->wait = computed_wait_grows(code, group) ? WAIT_BACKOFF : WAIT_FIXED;
        break;
    case CLAUSE_ALL_ERRORS:
    case CLAUSE_SOME_ERRORS:
        policy->all_errors = kind == CLAUSE_ALL_ERRORS ||
                             code_speaks_of(code, EVIDENCE_ANY_ERROR, group) ||
                             code_speaks_of(code, EVIDENCE_BASE_ERROR, group);
        break;
    }
}

typedef enum { TOPIC_CAP, TOPIC_WAIT, TOPIC_ERRORS, TOPIC_COUNT } Topic;

static Topic topic_of(ClauseKind kind) {
    return kind <= CLAUSE_DEADLINE        ? TOPIC_CAP
           : kind <= CLAUSE_COMPUTED_WAIT ? TOPIC_WAIT
                                          : TOPIC_ERRORS;
}

static void explain(const WatchedCode *code, uint32_t token, const char *verdict, Str clause,
                    Policy *policy) {
    if (clause.len && clause.len <= LONGEST_QUOTE)
        policy_note(code, policy, token, "%s: %.*s is given `%.*s`", verdict, STR_ARG(policy->via),
                    STR_ARG(clause));
    else
        policy_note(code, policy, token, "%s: by the %s of %.*s", verdict,
                    clause.ptr ? "options" : "defaults", STR_ARG(policy->via));
}

static Policy read_policy(const WatchedCode *code, const RetryPattern *library, Trace traced,
                          uint32_t token) {
    Policy policy = {.cap = library->cap,
                     .attempts = library->attempts,
                     .wait = library->wait,
                     .on_errors = true,
                     .all_errors = library->all_errors,
                     .via = library->section.title,
                     .pattern = &library->section,
                     .cap_fix = library->cap_fix,
                     .wait_fix = library->wait_fix};
    Str decided[TOPIC_COUNT] = {0};
    EACH (clause, library->clauses) {
        Match match;
        Str *by = &decided[topic_of(clause->kind)];
        if (!by->ptr &&
            regex_find(code->judge->inquiry.matcher, clause->regex, traced.text, &match)) {
            *by = (Str){match.whole.len ? match.whole.ptr : "", match.whole.len};
            apply_clause(code, clause->kind, match.group, &policy);
        }
    }
    if (policy.wait != WAIT_BACKOFF && callback_backs_off(code, traced.text)) {
        policy.wait = WAIT_BACKOFF;
        decided[TOPIC_WAIT] = traced.text;
    }
    explain(code, token, policy.cap == CAP_NONE ? "no cap" : "cap", decided[TOPIC_CAP], &policy);
    explain(code, token, policy.wait == WAIT_BACKOFF ? "backoff" : "no backoff",
            decided[TOPIC_WAIT], &policy);
    policy_rests_on(code, &policy, traced.used);
    return policy;
}

// The names that a use goes by.
typedef struct {
    StrList written, traced;
    bool own; // it calls a function of the repository
} Names;

static Names names_of(const WatchedCode *code, RetryUse use, View view, Str text) {
    const Inquiry *inquiry = code_inquiry(code);
    Names names = {0};
    add_beginnings(inquiry->arena, written_chain(inquiry->arena, code->unit->summary, text),
                   &names.written);
    Meanings callees =
        use == USE_OPERATOR ? (Meanings){0} : resolve_callees(inquiry, view.scope, text);
    EACH (callee, callees)
        names.own |= (*callee)->kind == SYMBOL_FUNCTION;
    if (use == USE_OPERATOR)
        add_arguments(inquiry->arena, code->unit->summary, text, &names.written);
    // What a function of the repository does with its work is for helpers.c to see.
    if (!names.own || use != USE_WRAPPER)
        add_traced(inquiry->arena, trace(inquiry, view, text, TRACE_NAMES).text, &names.traced);
    return names;
}

static bool any_matches(const Inquiry *inquiry, const Regex *regex, StrList chains) {
    EACH (chain, chains)
        if (found_in(inquiry, regex, *chain))
            return true;
    return false;
}

// The repository's own `retry` is no library's, unless a user's pattern says that it is.
static bool is_named(const Inquiry *inquiry, const RetryPattern *library, RetryUse use,
                     const Names *names) {
    bool may_be_written = !names->own || !library->section.built_in;
    return (may_be_written && any_matches(inquiry, library->uses[use], names->written)) ||
           any_matches(inquiry, library->uses[use], names->traced);
}

// Only the arguments of a call that a user's pattern describes, and not its code.
static Trace trace_arguments(const Inquiry *inquiry, View view, Str call) {
    Trace traced = trace(inquiry, view, phrase_last_step(call).arguments, TRACE_VALUES);
    traced.text = CONCAT(inquiry->arena, phrase_bare_chain(inquiry->arena, call), STR("("),
                         traced.text, STR(")"));
    return traced;
}

bool judge_library(const WatchedCode *code, RetryUse use, View view, Str text, uint32_t token,
                   Policy *policy) {
    if (!text.len || !library_has_use(code, use))
        return false;
    const Inquiry *inquiry = code_inquiry(code);
    Names names = names_of(code, use, view, text);
    RetryPatterns all = libraries(code);
    EACH (library, all) {
        if (!(*library)->uses[use] || !is_named(inquiry, *library, use, &names))
            continue;
        Trace traced = names.own && !(*library)->section.built_in
                           ? trace_arguments(inquiry, view, text)
                           : trace(inquiry, view, text, TRACE_VALUES);
        if (is_marked(inquiry, code->unit->summary, traced.used, (*library)->section.marker) &&
            (!(*library)->policy || found_in(inquiry, (*library)->policy, traced.text))) {
            *policy = read_policy(code, *library, traced, token);
            return policy->attempts != 1;
        }
    }
    return false;
}

const Site *find_library_call(const WatchedCode *code, RetryUse use, Sites sites, Str context,
                              Policy *policy) {
    const Tokens *tokens = code->unit->tokens;
    for (size_t i = 0; library_has_use(code, use) && i < sites.len && i < MOST_SITES; i++) {
        const Site *site = &sites.items[i];
        if (site->reference || !may_be_library(code, use, site->text))
            continue;
        Span call = {call_chain_start(tokens, site->token), call_chain_end(tokens, site->token)};
        Str text = CONCAT(code_arena(code),
                          flatten(code_arena(code), tokens, NULL, call, FLAT_WHOLE), context);
        if (judge_library(code, use, (View){site->scope, code->frames}, text, call.first, policy)) {
            PUSH(code_arena(code), &policy->extents, unit_extent(code->unit, call));
            return site;
        }
    }
    return NULL;
}
