// Counts that are kept outside the construct: by a function that it calls, or in shared state.
#include "facts/flat.h"
#include "facts/phrase.h"
#include "path/limits.h"

static bool body_speaks_of(const WatchedCode *code, const Symbol *function, Question question,
                           Evidence evidence) {
    const Inquiry *inquiry = code_inquiry(code);
    bool *known = inquiry_recall(inquiry, function, question);
    if (known)
        return *known;
    known = inquiry_remember(inquiry, function, question, sizeof *known);
    const Unit *unit = unit_lexed(code->judge, function->file);
    return *known = !unit || speaks_of(inquiry, function, evidence,
                                       flatten(inquiry->arena, unit->tokens, NULL, function->span,
                                               FLAT_WHOLE));
}

bool body_tests_limit(const WatchedCode *code, const Symbol *function) {
    return body_speaks_of(code, function, QUESTION_TESTS_LIMIT, EVIDENCE_LIMIT_TEST);
}

bool callee_may_accept(const WatchedCode *code, const Target *target) {
    const Payment *inner = target->payment ? target->payment->next : NULL;
    // A callee with a loop has limits of its own to test.
    if (!inner || inner->site->scope->repeats || inner->site->scope->kind != SYMBOL_FUNCTION)
        return false;
    return body_speaks_of(code, inner->site->scope, QUESTION_TESTS_ATTEMPT, EVIDENCE_ATTEMPT_TEST);
}

// A call that keeps count itself: seen to, or unseen and named so.
static bool keeps_count(const WatchedCode *code, View view, Str call, bool must_throw) {
    Meanings callees = resolve_callees(code_inquiry(code), view.scope, call);
    bool seen = false;
    EACH (callee, callees) {
        if ((*callee)->kind != SYMBOL_FUNCTION || (*callee)->flags & NODE_ABSTRACT)
            continue;
        seen = true;
        if ((!must_throw || (*callee)->last_throw) && body_tests_limit(code, *callee))
            return true;
    }
    Evidence named = must_throw ? EVIDENCE_GIVES_UP : EVIDENCE_ASKS_LIMIT;
    return !seen && code_speaks_of(code, named, phrase_bare_chain(code_arena(code), call));
}

bool may_give_up(const Roles *roles, View view, Str call, bool passes_error) {
    return !code_speaks_of(roles->code, EVIDENCE_LOGS,
                           phrase_bare_chain(code_arena(roles->code), call)) &&
           keeps_count(roles->code, view, call, !passes_error);
}

// A count of attempts that this construct does not step, but other code may.
static bool is_counted_elsewhere(const Walk *walk, View view, Str name) {
    const WatchedCode *code = walk->code;
    Str last = str_after_last(name, '.');
    if (role_named(&walk->roles, name) || !code_speaks_of(code, EVIDENCE_ATTEMPT, last) ||
        code_speaks_of(code, EVIDENCE_LIMIT, last))
        return false;
    Meanings meanings = resolve_chain(code_inquiry(code), view.scope, name);
    EACH (meaning, meanings)
        if (((*meaning)->stepped || (*meaning)->kind == SYMBOL_FUNCTION) &&
            (*meaning)->parent->kind != SYMBOL_FUNCTION)
            return true;
    return !meanings.len && last.len < name.len;
}

// The call that gave a local name its value, or `text` itself.
static Str origin_of(const Walk *walk, View view, Str text) {
    const Role *role = role_of(&walk->roles, text);
    if (!role || !phrase_is_chain(text) || phrase_last_step(text).called)
        return text;
    Meanings meanings = resolve_chain(code_inquiry(walk->code), view.scope, role->name);
    for (const Value *value = meanings.len ? meanings.items[0]->values : NULL; value;
         value = value->next)
        if (value->kind == VALUE_ASSIGNED && span_holds(walk->construct->span, value->token) &&
            !targets_in(walk->code->targets, walk->code->unit->owners[value->token]->span).len)
            return value->text;
    return text;
}

bool hides_count(const Walk *walk, View view, Str side, bool compared) {
    Str rest = side, origin = origin_of(walk, view, side);
    for (Str name = phrase_next_name(&rest); compared && name.len; name = phrase_next_name(&rest))
        if (is_counted_elsewhere(walk, view, name))
            return true;
    bool may_call =
        phrase_last_step(origin).called || walk->code->unit->summary->language->bare_calls;
    if (!phrase_is_chain(origin) || !may_call || !keeps_count(walk->code, view, origin, false))
        return false;
    Targets targets = targets_in(walk->code->targets, walk->construct->span);
    EACH (target, targets)
        if (str_contains(origin, flat_name(walk->code->unit->tokens, target->chain.end - 1)))
            return false;
    return true;
}
