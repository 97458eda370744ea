// The walk through one expression: its calls, and the lambdas and branches embedded in it.
#include "facts/phrase.h"
#include "path/guards.h"
#include "path/limits.h"
#include "path/walk.h"

static bool any_called(States states) {
    EACH (state, states)
        if (state->phase != PHASE_BEFORE)
            return true;
    return false;
}

// Paths that come round to the call end as cycles; the others go on as having made it.
static States make_call(Walk *walk, const Target *target, States states, States *thrown) {
    States out = {0};
    states_forget(states, walk->roles.questions);
    uint8_t marks = walk->scrutiny >= SCRUTINY_CALLEES && callee_may_accept(walk->code, target)
                        ? MARK_BOUNDED
                        : 0;
    EACH (before, states) {
        State state = *before;
        if (state.phase == PHASE_AGAIN) {
            state.note.call = target->chain.end - 1;
            states_add(walk, &walk->cycles, state);
            continue;
        }
        state.phase = PHASE_CALLED;
        State failed = state;
        state.marks |= marks;
        failed.failure = FAILURE_ERROR;
        failed.marks |= MARK_REQUEST | MARK_ANY_ERROR;
        if (target->raises && !walk->code->unit->summary->language->error_values)
            states_add(walk, thrown, failed);
        states_add(walk, &out, state);
    }
    return out;
}

static bool is_self_call(const Walk *walk, const Site *site) {
    EACH (call, walk->self_calls)
        if (call->token == site->token)
            return true;
    return false;
}

// Whether a node lies in a `try` that only checks an answer which is there already.
static bool in_later_try(const Walk *walk, const Node *node) {
    while (node != walk->construct && node->kind != NODE_TRY && node->parent)
        node = node->parent;
    return node->kind == NODE_TRY && !targets_in(walk->code->targets, node->span).len;
}

// Reading or parsing an answer may throw, even when the call that gave it does not.
static void use_answer(Walk *walk, const Node *node, Span span, States states, States *thrown) {
    Str text = node_text(walk->code, node, span), names = text;
    bool risky = str_contains(text, STR("(")) || str_contains(text, STR("[")) ||
                 str_contains(text, STR("."));
    if (!risky || walk->code->unit->summary->language->error_values ||
        code_speaks_of(walk->code, EVIDENCE_LOGS, phrase_next_name(&names)))
        return;
    bool of_answer =
        mentions_answer(&walk->roles, text) || targets_in(walk->code->targets, span).len;
    bool checks_later = in_later_try(walk, node);
    if (!of_answer && !checks_later)
        return;
    Failure failure = of_answer ? FAILURE_ERROR : FAILURE_DOUBT;
    EACH (state, states) {
        State failed = *state;
        failed.failure = failure > state->failure ? failure : state->failure;
        // A path that has reset its count has decided that the call went well.
        bool settled = state->phase == PHASE_CALLED
                           ? state->reset & walk->roles.counts && !state->failure
                           : walk->self_calls.len;
        if (state->phase != PHASE_BEFORE && !settled && (state->failure < failure || checks_later))
            states_add(walk, thrown, failed);
    }
}

// `yes` reaches the guarded part, and `no` passes it by.
static Fork walk_guard(Walk *walk, const Node *node, Guard guard, States states) {
    Fork fork = walk_condition(walk, node, node_text(walk->code, node, guard.condition), states);
    return guard.holds || span_empty(guard.condition) ? fork : (Fork){fork.no, fork.yes};
}

static States walk_calls(Walk *walk, const Node *node, Span span, States states, States *thrown) {
    const Unit *unit = walk->code->unit;
    Targets targets = targets_in(walk->code->targets, span);
    Sites sites = summary_sites_in(unit->summary, span);
    const Site *self_call = NULL;
    bool whole_is_target = false;
    EACH (site, sites) {
        if (unit->owners[site->token] != node)
            continue;
        if (is_self_call(walk, site))
            self_call = site;
        else if (!site->reference && any_called(states) &&
                 !targets_in(targets, (Span){site->token, site->token + 1}).len)
            walk_effects(walk, node, site, states);
    }
    EACH (target, targets) {
        if (unit->owners[target->chain.end - 1] != node)
            continue;
        states = make_call(walk, target, states, thrown);
        whole_is_target = target->chain.first <= span.first + 1 &&
                          token_after(unit->tokens, target->chain.end) >= span.end;
    }
    if (self_call) {
        Fork fork =
            walk_guard(walk, node, guard_of(walk->code->unit, span, self_call->token), states);
        walk_self_call(walk, self_call, fork.yes);
        return fork.no;
    }
    if (!whole_is_target)
        use_answer(walk, node, span, states, thrown);
    return states;
}

// A jump inside an expression is taken when the answer before it is missing, or as its guard says.
static States walk_embedded_jump(Walk *walk, const Node *jump, Span span, States states) {
    Guard guard = guard_of(walk->code->unit, span, jump->span.first);
    Fork fork = {states_copy(walk, states), states};
    if (targets_in(walk->code->targets, span).len ||
        mentions_answer(&walk->roles, node_text(walk->code, jump->parent, span)))
        states_fail(fork.yes, FAILURE_ANSWER, 0);
    else if (!span_empty(guard.condition))
        fork = walk_guard(walk, jump->parent, guard, states);
    walk_node(walk, jump, fork.yes);
    return fork.no;
}

static bool catches_in_place(const Walk *walk, const Node *node, Span span) {
    Sites sites = summary_sites_in(walk->code->unit->summary, span);
    EACH (site, sites)
        if (walk->code->unit->owners[site->token] == node &&
            code_speaks_of(walk->code, EVIDENCE_CATCHES, site_name(site)))
            return true;
    return false;
}

States walk_expression(Walk *walk, const Node *node, Span span, States states) {
    if (span_empty(span) || !states.len || walk->overflowed)
        return walk->overflowed ? (States){0} : states;
    States thrown = {0};
    bool handled = false;
    states = walk_calls(walk, node, span, states, &thrown);
    for (const Node *inner = node->child; inner && inner->embedded; inner = inner->next) {
        if (!span_holds(span, inner->span.first))
            continue;
        if (inner->kind == NODE_FUNCTION) {
            handled |= handles_failure(walk->code, inner);
            Guard guard = holds_self_call(walk, inner)
                              ? guard_of(walk->code->unit, span, inner->span.first)
                              : (Guard){0};
            Fork fork = walk_guard(walk, node, guard, states);
            states = walk_lambda(walk, inner, fork.yes, &thrown);
            states_add_all(walk, &states, fork.no);
        } else if (inner->kind >= NODE_RETURN) {
            states = walk_embedded_jump(walk, inner, span, states);
        } else {
            states = walk_node(walk, inner, states);
        }
    }
    if (thrown.len && !handled && catches_in_place(walk, node, span))
        states_add_all(walk, &states, thrown);
    else if (walk->thrown)
        states_add_all(walk, walk->thrown, thrown);
    return states;
}
