#include "judge/library.h"

#include "facts/phrase.h"
#include "judge/waits.h"
#include "link/constant.h"

static RetryPatterns libraries(const Scene *scene) {
    return patterns_retries(scene->judge->inquiry.program->patterns,
                            scene->unit->summary->language->id);
}

static bool found_in(const Scene *scene, const Regex *regex, Str text, Match *match) {
    return regex_find(scene->judge->inquiry.matcher, regex, text, match);
}

bool library_has_use(const Scene *scene, RetryUse use) {
    RetryPatterns all = libraries(scene);
    EACH (library, all)
        if ((*library)->uses[use])
            return true;
    return false;
}

bool may_be_library(const Scene *scene, RetryUse use, Str chain) {
    RetryPatterns all = libraries(scene);
    Str written = written_chain(scene_arena(scene), scene->unit->summary, chain);
    EACH (library, all)
        if (found_in(scene, (*library)->uses[use], written, NULL))
            return true;
    return false;
}

static void add_beginnings(Arena *arena, Str bare, StrList *chains) {
    for (; bare.len; bare = str_before_last(bare, '.'))
        PUSH(arena, chains, bare);
}

// The bare chain of each alternative that traced text begins with.
static void add_traced(Arena *arena, Str traced, StrList *chains) {
    if (!str_starts(traced, STR("("))) {
        add_beginnings(arena, phrase_bare_chain(arena, traced), chains);
        return;
    }
    size_t end = phrase_skip(traced, 0);
    Str alternatives = str_slice(traced, 1, end - 1), tail = str_from(traced, end);
    while (alternatives.len) {
        Str first = alternatives;
        if (!phrase_split(alternatives, STR("|"), &first, &alternatives))
            alternatives = (Str){0};
        Str whole = CONCAT(arena, phrase_unwrap(first), tail);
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

static bool is_marked(const Scene *scene, const Regex *marker, SymbolList used) {
    const Inquiry *inquiry = &scene->judge->inquiry;
    if (!marker || imports_marker(inquiry, scene->unit->summary, marker))
        return true;
    EACH (symbol, used)
        if ((*symbol)->file != scene->unit->summary &&
            imports_marker(inquiry, (*symbol)->file, marker))
            return true;
    return false;
}

static void apply_count(const Scene *scene, Str count, int plus, Policy *policy) {
    Constant constant = constant_in(&scene->judge->inquiry, scene->unit->summary->root, count);
    policy->cap = constant.kind == CONSTANT_ENDLESS ? CAP_NONE : CAP_COUNT;
    policy->attempts = constant_count(constant, plus);
}

static void apply_clause(const Scene *scene, ClauseKind kind, Str group, Policy *policy) {
    switch (kind) {
    case CLAUSE_NO_CAP:
    case CLAUSE_DEADLINE:
        policy->cap = kind == CLAUSE_NO_CAP ? CAP_NONE : CAP_TIME;
        policy->attempts = ATTEMPTS_UNKNOWN;
        break;
    case CLAUSE_ATTEMPTS:
    case CLAUSE_RETRIES:
        apply_count(scene, group, kind == CLAUSE_RETRIES, policy);
        break;
    case CLAUSE_NO_WAIT:
    case CLAUSE_FIXED_WAIT:
    case CLAUSE_BACKOFF:
        policy->wait = kind == CLAUSE_NO_WAIT   ? WAIT_NONE
                       : kind == CLAUSE_BACKOFF ? WAIT_BACKOFF
                                                : WAIT_FIXED;
        break;
    case CLAUSE_COMPUTED_WAIT:
        policy->wait = computed_wait_grows(scene, group) ? WAIT_BACKOFF : WAIT_FIXED;
        break;
    case CLAUSE_ALL_ERRORS:
    case CLAUSE_SOME_ERRORS:
        policy->all_errors = kind == CLAUSE_ALL_ERRORS ||
                             scene_speaks_of(scene, EVIDENCE_ANY_ERROR, group) ||
                             scene_speaks_of(scene, EVIDENCE_BASE_ERROR, group);
        break;
    }
}

typedef enum { TOPIC_CAP, TOPIC_WAIT, TOPIC_ERRORS, TOPIC_COUNT } Topic;

static Topic topic_of(ClauseKind kind) {
    return kind <= CLAUSE_DEADLINE        ? TOPIC_CAP
           : kind <= CLAUSE_COMPUTED_WAIT ? TOPIC_WAIT
                                          : TOPIC_ERRORS;
}

static void explain(const Scene *scene, uint32_t token, const char *verdict, Str clause,
                    Policy *policy) {
    enum { LONGEST_QUOTE = 60 };
    if (clause.len && clause.len <= LONGEST_QUOTE)
        policy_note(scene, policy, token, "%s: %.*s is given `%.*s`", verdict, STR_ARG(policy->via),
                    STR_ARG(clause));
    else
        policy_note(scene, policy, token, "%s: so it is with %.*s%s", verdict, STR_ARG(policy->via),
                    clause.len ? " and these options" : " by default");
}

static Policy read_policy(const Scene *scene, const RetryPattern *library, Trace traced,
                          uint32_t token) {
    Policy policy = {.cap = library->cap,
                     .attempts = library->attempts,
                     .wait = library->wait,
                     .on_errors = true,
                     .all_errors = library->all_errors,
                     .via = library->section.title,
                     .cap_fix = library->cap_fix,
                     .wait_fix = library->wait_fix};
    Str decided[TOPIC_COUNT] = {0};
    EACH (clause, library->clauses) {
        Match match;
        Str *by = &decided[topic_of(clause->kind)];
        if (!by->ptr && found_in(scene, clause->regex, traced.text, &match)) {
            *by = (Str){match.whole.len ? match.whole.ptr : "", match.whole.len};
            apply_clause(scene, clause->kind, match.group, &policy);
        }
    }
    if (policy.wait != WAIT_BACKOFF && callback_backs_off(scene, traced.text)) {
        policy.wait = WAIT_BACKOFF;
        decided[TOPIC_WAIT] = traced.text;
    }
    explain(scene, token, policy.cap == CAP_NONE ? "no cap" : "cap", decided[TOPIC_CAP], &policy);
    explain(scene, token, policy.wait == WAIT_BACKOFF ? "backoff" : "no backoff",
            decided[TOPIC_WAIT], &policy);
    policy_rests_on(scene, &policy, traced.used);
    return policy;
}

bool judge_library(const Scene *scene, RetryUse use, View view, Str text, uint32_t token,
                   Policy *policy) {
    if (!text.len || !library_has_use(scene, use))
        return false;
    Arena *arena = scene_arena(scene);
    Trace traced = trace(&scene->judge->inquiry, view, text, TRACE_VALUES);
    StrList chains = {0};
    Meanings own = resolve_callees(&scene->judge->inquiry, view.scope, text);
    bool is_own = false;
    EACH (callee, own)
        is_own |= (*callee)->kind == SYMBOL_FUNCTION && use != USE_OPERATOR;
    add_traced(arena, traced.text, &chains);
    size_t first_written = chains.len;
    add_beginnings(arena, written_chain(arena, scene->unit->summary, text), &chains);
    if (use == USE_OPERATOR)
        add_arguments(arena, scene->unit->summary, text, &chains);

    RetryPatterns all = libraries(scene);
    EACH (library, all) {
        // The repository's own `retry` is no library's, unless a user's pattern says that it is.
        bool hidden = is_own && (*library)->section.built_in;
        size_t count = !hidden ? chains.len : use == USE_WRAPPER ? 0 : first_written;
        bool named = false;
        for (size_t i = 0; (*library)->uses[use] && i < count && !named; i++)
            named = found_in(scene, (*library)->uses[use], chains.items[i], NULL);
        if (!named || !is_marked(scene, (*library)->section.marker, traced.used) ||
            ((*library)->policy && !found_in(scene, (*library)->policy, traced.text, NULL)))
            continue;
        if (is_own && !(*library)->section.built_in)
            traced = (Trace){CONCAT(arena, chains.items[first_written], STR("("),
                                    trace(&scene->judge->inquiry, view,
                                          phrase_last_step(text).arguments, TRACE_VALUES)
                                        .text,
                                    STR(")")),
                             {0}};
        *policy = read_policy(scene, *library, traced, token);
        policy->pattern = &(*library)->section;
        return policy->attempts != 1;
    }
    return false;
}
