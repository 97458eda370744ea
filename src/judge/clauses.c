// A library's policy: its defaults, and the clauses that the text of a use matches.
#include "code/traced.h"
#include "facts/flat_parts.h"
#include "judge/library.h"
#include "names/usual.h"

enum { LONGEST_QUOTE = 60 };

// Written out, with no operator that could make it longer.
static bool is_list(Str text) {
    return str_starts(text, STR("[")) && flat_skip(text, 0) == text.len &&
           !str_contains(text, STR("*")) && !str_contains(text, STR("...")) &&
           !str_contains(text, STR(" in "));
}

// A group may stop inside brackets. This is the whole item that it begins.
static Str whole_item(Str traced, Str group) {
    size_t start = (size_t)(group.ptr - traced.ptr), end = start;
    while (end < traced.len && !strchr(",;)]}", traced.ptr[end]))
        end = flat_skip(traced, end);
    return str_slice(traced, start, end);
}

static void apply_count(const WatchedCode *code, Str traced, Str count, int plus, Policy *policy) {
    Constant constant = constant_in(code_resolver(code), code->unit->summary->root, count);
    if (is_list(count)) { // of waits, one for each retry
        constant.kind = CONSTANT_NUMBER;
        for (Str waits = flat_last_group(count); waits.len; constant.number++)
            flat_next_item(&waits);
    }
    if (constant.kind == CONSTANT_FALSE && plus) // no retries
        constant.kind = CONSTANT_NUMBER;
    policy->cap = constant.kind == CONSTANT_ENDLESS ? CAP_NONE : CAP_COUNT;
    policy->attempts = constant_count(constant, plus);
    if (policy->attempts || policy->cap == CAP_NONE || !count.len)
        return;
    Constant usual =
        usual_in(code_resolver(code), code->unit->summary->root, whole_item(traced, count));
    policy->attempts = usual_attempts(usual, plus);
    policy->by_default = usual.only_default || policy->attempts == 1;
}

// Code that is out of sight, or compares anything by size, is given the benefit of the doubt.
static bool may_give_up_by_itself(const WatchedCode *code, Str given, SymbolList used) {
    if (flat_is_chain(given) && !flat_last_step(given).called)
        return true;
    for (size_t at = 0; at < given.len; at++)
        if (given.ptr[at] == '<' || (given.ptr[at] == '>' && (!at || given.ptr[at - 1] != '=')))
            return true;
    EACH (symbol, used)
        if ((*symbol)->kind != SYMBOL_IMPORT && body_tests_limit(code, *symbol))
            return true;
    return code_speaks_of(code, EVIDENCE_LIMIT_TEST, given);
}

// A list of waits is backoff unless they are all the same.
static bool wait_grows(const WatchedCode *code, Str given) {
    Str items = str_starts(given, STR("[")) || str_starts(given, STR("(")) ? given : (Str){0};
    if (!items.len || flat_skip(given, 0) != given.len)
        return computed_wait_grows(code, given);
    items = flat_last_group(items);
    Str first = flat_next_item(&items);
    while (items.len)
        if (!str_eq(flat_next_item(&items), first))
            return true;
    return computed_wait_grows(code, given);
}

static void apply_clause(const WatchedCode *code, ClauseKind kind, Str group, Trace traced,
                         Policy *policy) {
    switch (kind) {
    case CLAUSE_NO_CAP:
    case CLAUSE_DEADLINE:
        policy->cap = kind == CLAUSE_NO_CAP ? CAP_NONE : CAP_TIME;
        policy->attempts = ATTEMPTS_UNKNOWN;
        break;
    case CLAUSE_COMPUTED_CAP:
        policy->cap = may_give_up_by_itself(code, group, traced.used) ? CAP_COUNT : CAP_NONE;
        policy->attempts = ATTEMPTS_UNKNOWN;
        break;
    case CLAUSE_ATTEMPTS:
    case CLAUSE_RETRIES:
        apply_count(code, traced.text, group, kind == CLAUSE_RETRIES, policy);
        break;
    case CLAUSE_NO_WAIT:
    case CLAUSE_FIXED_WAIT:
    case CLAUSE_BACKOFF:
        policy->wait = kind == CLAUSE_NO_WAIT   ? WAIT_NONE
                       : kind == CLAUSE_BACKOFF ? WAIT_BACKOFF
                                                : WAIT_FIXED;
        break;
    case CLAUSE_COMPUTED_WAIT:
        policy->wait = wait_grows(code, group) ? WAIT_BACKOFF : WAIT_FIXED;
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

bool read_library(const WatchedCode *code, const RetryPattern *library, Trace traced,
                  uint32_t token, Policy *out) {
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
            regex_find(code->judge->resolver.matcher, clause->regex, traced.text, &match)) {
            *by = (Str){match.whole.len ? match.whole.ptr : "", match.whole.len};
            apply_clause(code, clause->kind, match.group, traced, &policy);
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
    *out = policy;
    return policy.attempts != 1 || policy.by_default;
}

void allow_for_own_count(const WatchedCode *code, const Symbol *job, Policy *policy) {
    if (policy->cap == CAP_NONE && body_tests_limit(code, job)) {
        policy->cap = CAP_COUNT;
        policy->notes.items[0].text = STR("cap: the function tests a count of its own");
    }
}
