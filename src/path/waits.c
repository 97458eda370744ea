#include "path/waits.h"

#include "facts/phrase.h"
#include "path/habits.h"

enum { DEEPEST = 3, EFFORT = 80 };

typedef struct {
    const Roles *roles;
    const Scene *scene;
    SymbolList *sources;
    int effort;
} Search;

static bool has_call(const Scene *scene, Evidence named, Str text) {
    for (Str name = phrase_next_name(&text); name.len; name = phrase_next_name(&text))
        if (str_starts(text, STR("(")) && scene_speaks_of(scene, named, name))
            return true;
    return false;
}

// An unseen function that is named for backoff is trusted to give it.
static bool shows_growth(const Scene *scene, Str traced) {
    return scene_speaks_of(scene, EVIDENCE_GROWTH, traced) ||
           has_call(scene, EVIDENCE_GIVES_DELAY, traced);
}

static bool changes_by_round(const Scene *scene, const Role *role) {
    return role &&
           (role->answer || (role->counter && !role->counter->cursor) ||
            (role->values.len && scene_speaks_of(scene, EVIDENCE_USES_UP, role->values.items[0])));
}

// By a function other than the one with the construct, whose own steps the roles know better.
static bool is_stepped_elsewhere(const Scene *scene, const Symbol *variable) {
    for (const Value *value = variable->values; value && variable->stepped; value = value->next)
        if (phrase_mentions(value->text, variable->name) &&
            (variable->file != scene->unit->summary ||
             !targets_in(scene->targets, value->scope->span).len))
            return true;
    return variable->stepped && variable->parent->kind != SYMBOL_FUNCTION;
}

// A variable of the construct that changes by round, or one elsewhere that is stepped.
static bool depends_on_round(const Search *search, Trace traced) {
    const Summary *file = search->scene->unit->summary;
    EACH (used, traced.used) {
        bool in_view =
            (*used)->file == file && targets_in(search->scene->targets, (*used)->parent->span).len;
        const Role *role = in_view ? role_named(search->roles, (*used)->name) : NULL;
        bool in_construct = role && (*used)->parent->kind != SYMBOL_CLASS;
        if (in_construct ? changes_by_round(search->scene, role)
                         : is_stepped_elsewhere(search->scene, *used))
            return true;
    }
    for (Str name = phrase_next_name(&traced.text); name.len; name = phrase_next_name(&traced.text))
        if (changes_by_round(search->scene, role_of(search->roles, name)))
            return true;
    return false;
}

static bool grows(const Search *search, View view, Str duration) {
    const Scene *scene = search->scene;
    Trace traced = trace(scene_inquiry(scene), view, duration, TRACE_SHORT);
    EACH (used, traced.used)
        if ((*used)->kind == SYMBOL_FUNCTION)
            PUSH(scene_arena(scene), search->sources, *used);
    if (shows_growth(scene, traced.text) || has_call(scene, EVIDENCE_GROWTH, duration))
        return true;
    // The only power left is one of 1, which is how helpers turn their backoff off.
    return !str_contains(traced.text, STR("**")) && depends_on_round(search, traced);
}

static WaitKind wait_of(Search *search, View view, Str call, int depth);

static WaitKind wait_inside(Search *search, View view, const Symbol *function, int depth) {
    const Unit *unit = unit_of(search->scene->judge, function->file);
    Sites sites = unit ? summary_sites_in(function->file, function->span) : (Sites){0};
    Arena *arena = scene_arena(search->scene);
    WaitKind best = WAIT_NONE;
    EACH (site, sites) {
        if (site->reference || search->effort-- <= 0)
            continue;
        Str call = site_call_text(search->scene->judge, unit, site);
        WaitKind wait = wait_of(search, (View){site->scope, view.frames}, call, depth + 1);
        best = wait > best ? wait : best;
    }
    if (best != WAIT_NONE)
        PUSH(arena, search->sources, function);
    return best;
}

// A helper calls a parameter, and this use gave it a lambda that waits.
static bool given_callback_backs_off(const Scene *scene, View view, Str chain) {
    Meanings named =
        view.frames ? resolve_chain(scene_inquiry(scene), view.scope, chain) : (Meanings){0};
    if (!named.len || named.items[0]->kind < SYMBOL_PARAMETER ||
        named.items[0]->kind == SYMBOL_IMPORT)
        return false;
    Str given = trace(scene_inquiry(scene), view, chain, TRACE_SHORT).text;
    return has_call(scene, EVIDENCE_SLEEP, given) &&
           computed_wait_grows(scene, phrase_unwrap(given));
}

static WaitKind wait_of(Search *search, View view, Str call, int depth) {
    const Scene *scene = search->scene;
    const Inquiry *inquiry = scene_inquiry(scene);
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
    if (!seen && (scene_speaks_of(scene, EVIDENCE_WAITS_WITH_BACKOFF, chain) ||
                  given_callback_backs_off(scene, view, chain)))
        return WAIT_BACKOFF;
    if (best != WAIT_NONE || !speaks_of(inquiry, view.scope, EVIDENCE_SLEEP, chain) ||
        scene_speaks_of(scene, EVIDENCE_SETS_TIMEOUT, call))
        return best;
    // A callback among the arguments is no part of the duration.
    for (Str items = phrase_last_step(call).arguments; items.len;) {
        Str item = phrase_next_item(&items), body;
        bool is_callback =
            phrase_split(item, STR("=>"), &body, &body) || str_starts(item, STR("function"));
        if (!is_callback &&
            (items.len == 0 || !scene_speaks_of(scene, EVIDENCE_NO_DURATION, item)) &&
            grows(search, view, item))
            return WAIT_BACKOFF;
    }
    return WAIT_FIXED;
}

WaitKind wait_of_call(const Roles *roles, View view, Str call, SymbolList *sources) {
    return wait_of(&(Search){roles, roles->scene, sources, EFFORT}, view, call, 0);
}

bool computed_wait_grows(const Scene *scene, Str traced) {
    Str parameters, body;
    if (shows_growth(scene, traced))
        return true;
    if (!phrase_split(traced, STR("=>"), &parameters, &body) &&
        !phrase_split(traced, STR(":"), &parameters, &body))
        return scene_speaks_of(scene, EVIDENCE_GIVES_DELAY, traced) ||
               scene_speaks_of(scene, EVIDENCE_ATTEMPT, traced);
    for (Str name = phrase_next_name(&parameters); name.len; name = phrase_next_name(&parameters))
        if (!str_eq(name, STR("_")) && phrase_mentions(body, name))
            return true;
    return false;
}

bool callback_backs_off(const Scene *scene, Str traced) {
    return has_call(scene, EVIDENCE_SLEEP, traced) &&
           scene_speaks_of(scene, EVIDENCE_GROWTH, traced);
}
