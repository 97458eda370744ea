#include "path/waits.h"

#include "facts/phrase.h"
#include "path/habits.h"

enum { DEEPEST = 3, EFFORT = 80 };

typedef struct {
    const Roles *roles;
    const WatchedCode *code;
    SymbolList *sources;
    int effort;
} Search;

static bool has_call(const WatchedCode *code, Evidence named, Str text) {
    for (Str name = phrase_next_name(&text); name.len; name = phrase_next_name(&text))
        if (str_starts(text, STR("(")) && code_speaks_of(code, named, name))
            return true;
    return false;
}

// An unseen function that is named for backoff is trusted to give it.
static bool shows_growth(const WatchedCode *code, Str traced) {
    return code_speaks_of(code, EVIDENCE_GROWTH, traced) ||
           has_call(code, EVIDENCE_GIVES_DELAY, traced);
}

static bool changes_by_round(const WatchedCode *code, const Role *role) {
    return role &&
           (role->answer || (role->counter && !role->counter->cursor) ||
            (role->values.len && code_speaks_of(code, EVIDENCE_USES_UP, role->values.items[0])));
}

// By a function other than the one with the construct, whose own steps the roles know better.
static bool is_stepped_elsewhere(const WatchedCode *code, const Symbol *variable) {
    for (const Value *value = variable->values; value && variable->stepped; value = value->next)
        if (phrase_mentions(value->text, variable->name) &&
            (variable->file != code->unit->summary ||
             !targets_in(code->targets, value->scope->span).len))
            return true;
    return variable->stepped && variable->parent->kind != SYMBOL_FUNCTION;
}

// A variable of the construct that changes by round, or one elsewhere that is stepped.
static bool depends_on_round(const Search *search, Trace traced) {
    const Summary *file = search->code->unit->summary;
    EACH (used, traced.used) {
        bool in_view =
            (*used)->file == file && targets_in(search->code->targets, (*used)->parent->span).len;
        const Role *role = in_view ? role_named(search->roles, (*used)->name) : NULL;
        bool in_construct = role && (*used)->parent->kind != SYMBOL_CLASS;
        if (in_construct ? changes_by_round(search->code, role)
                         : is_stepped_elsewhere(search->code, *used))
            return true;
    }
    for (Str name = phrase_next_name(&traced.text); name.len; name = phrase_next_name(&traced.text))
        if (changes_by_round(search->code, role_of(search->roles, name)))
            return true;
    return false;
}

static bool grows(const Search *search, View view, Str duration) {
    const WatchedCode *code = search->code;
    Trace traced = trace(code_inquiry(code), view, duration, TRACE_SHORT);
    EACH (used, traced.used)
        if ((*used)->kind == SYMBOL_FUNCTION)
            PUSH(code_arena(code), search->sources, *used);
    if (shows_growth(code, traced.text) || has_call(code, EVIDENCE_GROWTH, duration))
        return true;
    // The only power left is one of 1, which is how helpers turn their backoff off.
    return !str_contains(traced.text, STR("**")) && depends_on_round(search, traced);
}

static WaitKind wait_of(Search *search, View view, Str call, int depth);

static WaitKind wait_inside(Search *search, View view, const Symbol *function, int depth) {
    const Unit *unit = unit_of(search->code->judge, function->file);
    Sites sites = unit ? summary_sites_in(function->file, function->span) : (Sites){0};
    Arena *arena = code_arena(search->code);
    WaitKind best = WAIT_NONE;
    EACH (site, sites) {
        if (site->reference || search->effort-- <= 0)
            continue;
        Str call = site_call_text(search->code->judge, unit, site);
        WaitKind wait = wait_of(search, (View){site->scope, view.frames}, call, depth + 1);
        best = wait > best ? wait : best;
    }
    if (best != WAIT_NONE)
        PUSH(arena, search->sources, function);
    return best;
}

// A helper calls a parameter, and this use gave it a lambda that waits.
static bool given_callback_backs_off(const WatchedCode *code, View view, Str chain) {
    Meanings named =
        view.frames ? resolve_chain(code_inquiry(code), view.scope, chain) : (Meanings){0};
    if (!named.len || named.items[0]->kind < SYMBOL_PARAMETER ||
        named.items[0]->kind == SYMBOL_IMPORT)
        return false;
    Str given = trace(code_inquiry(code), view, chain, TRACE_SHORT).text;
    return has_call(code, EVIDENCE_SLEEP, given) && computed_wait_grows(code, phrase_unwrap(given));
}

static WaitKind wait_of(Search *search, View view, Str call, int depth) {
    const WatchedCode *code = search->code;
    const Inquiry *inquiry = code_inquiry(code);
    Str chain = written_chain(inquiry->arena, view.scope->file, call);
    Meanings callees = resolve_callees(inquiry, view.scope, call);
    WaitKind best = WAIT_NONE;
    bool seen = false;
    EACH (callee, callees) {
        if ((*callee)->kind != SYMBOL_FUNCTION || (*callee)->flags & NODE_ABSTRACT ||
            depth == DEEPEST)
            continue;
        seen = true;
        if (!makes_call(inquiry, *callee, QUESTION_WAITS))
            continue;
        WaitKind wait =
            wait_inside(search, trace_enter(inquiry, view, *callee, call), *callee, depth);
        best = wait > best ? wait : best;
    }
    if (!seen && (code_speaks_of(code, EVIDENCE_WAITS_WITH_BACKOFF, chain) ||
                  given_callback_backs_off(code, view, chain)))
        return WAIT_BACKOFF;
    if (best != WAIT_NONE || !speaks_of(inquiry, view.scope, EVIDENCE_SLEEP, chain) ||
        code_speaks_of(code, EVIDENCE_SETS_TIMEOUT, call))
        return best;
    // A callback among the arguments is no part of the duration.
    for (Str items = phrase_last_step(call).arguments; items.len;) {
        Str item = phrase_next_item(&items), body;
        bool is_callback =
            phrase_split(item, STR("=>"), &body, &body) || str_starts(item, STR("function"));
        if (!is_callback && (items.len == 0 || !code_speaks_of(code, EVIDENCE_NO_DURATION, item)) &&
            grows(search, view, item))
            return WAIT_BACKOFF;
    }
    return WAIT_FIXED;
}

WaitKind wait_of_call(const Roles *roles, View view, Str call, SymbolList *sources) {
    return wait_of(&(Search){roles, roles->code, sources, EFFORT}, view, call, 0);
}

bool computed_wait_grows(const WatchedCode *code, Str traced) {
    Str parameters, body;
    if (shows_growth(code, traced))
        return true;
    if (!phrase_split(traced, STR("=>"), &parameters, &body) &&
        !phrase_split(traced, STR(":"), &parameters, &body))
        return code_speaks_of(code, EVIDENCE_GIVES_DELAY, traced) ||
               code_speaks_of(code, EVIDENCE_ATTEMPT, traced);
    for (Str name = phrase_next_name(&parameters); name.len; name = phrase_next_name(&parameters))
        if (!str_eq(name, STR("_")) && phrase_mentions(body, name))
            return true;
    return false;
}

bool callback_backs_off(const WatchedCode *code, Str traced) {
    return has_call(code, EVIDENCE_SLEEP, traced) && code_speaks_of(code, EVIDENCE_GROWTH, traced);
}
