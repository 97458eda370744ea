// The walk through one expression: its calls, and the lambdas and branches embedded in it.
#include "facts/call.h"
#include "facts/flat.h"
#include "facts/phrase.h"
#include "path/habits.h"
#include "path/limits.h"
#include "path/loops.h"
#include "path/waits.h"
#include "path/walk.h"

static bool any_called(States states) {
    EACH (state, states)
        if (state->phase != PHASE_BEFORE)
            return true;
    return false;
}

static bool discards_result(const Scene *scene, const Node *node) {
    return node->kind == NODE_STATEMENT &&
           (span_empty(node->target) || str_eq(node_text(scene, node, node->target), STR("_")));
}

// What a call other than the target does to the paths that pass it.
typedef struct {

    uint8_t marks;
    WaitKind wait;
} Effects;

static Effects find_effects(Walk *walk, const Node *node, const Site *site) {
    const Scene *scene = walk->scene;
    const Tokens *tokens = scene->unit->tokens;
    View view = {site->scope, scene->frames};
    Str chain = phrase_bare_chain(scene_arena(scene), site->text),
        call = site_call_text(scene->judge, scene->unit, site);
    Effects effects = {0};
    Meanings callees = resolve_callees(scene_inquiry(scene), site->scope, site->text);
    if (scene_speaks_of(scene, EVIDENCE_PERSON, chain) ||
        (callees.len && makes_call(scene_inquiry(scene), callees.items[0], QUESTION_ASKS_PERSON)))
        effects.marks |= MARK_PERSON;
    if (scene_speaks_of(scene, EVIDENCE_TOOL_RUN, chain))
        effects.marks |= MARK_PROGRESS;
    if (scene_speaks_of(scene, EVIDENCE_NEW_INPUT, chain) && !mentions_answer(&walk->roles, call) &&
        !scene_speaks_of(scene, EVIDENCE_DELAY, chain) && !discards_result(scene, node) &&
        !header_speaks_of(scene, walk->construct, EVIDENCE_ATTEMPT))
        effects.marks |= MARK_FRESH;
    if (scene_speaks_of(scene, EVIDENCE_CHANGES_MODEL, chain) &&
        !header_speaks_of(scene, walk->construct, EVIDENCE_ATTEMPT))
        effects.marks |= MARK_FRESH;
    bool passes_error = scene->unit->summary->language->error_values &&
                        tokens->items[call_chain_end(tokens, site->token)].kind == TOKEN_QUESTION;
    if (walk->asks_callees && node->kind == NODE_STATEMENT &&
        may_give_up(&walk->roles, view, call, passes_error))
        effects.marks |= MARK_BOUNDED;
    if (!walk->inner_retries)
        effects.wait = wait_of_call(&walk->roles, view, call, &walk->wait_sources);
    return effects;
}

static void take_effects(Walk *walk, const Node *node, const Site *site, States states) {
    Effects *effects = map_get(&walk->effects, site, 0);
    if (!effects) {
        effects = NEW(scene_arena(walk->scene), Effects);
        *effects = find_effects(walk, node, site);
        *map_slot(scene_arena(walk->scene), &walk->effects, site, 0) = effects;
    }
    EACH (state, states) {
        if (state->phase == PHASE_BEFORE)
            continue;
        state->marks |= effects->marks;
        if (effects->wait > state->wait) {
            state->wait = (uint8_t)effects->wait;
            state->note.wait = site->token;
        }
    }
}

// Paths that come round to the call end as cycles; the others go on as having made it.
static States make_call(Walk *walk, const Target *target, States states, States *thrown) {
    States out = {0};
    uint8_t marks = walk->asks_callees && callee_may_accept(walk->scene, target) ? MARK_BOUNDED : 0;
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
        if (target->raises && !walk->scene->unit->summary->language->error_values)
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
    return node->kind == NODE_TRY && !targets_in(walk->scene->targets, node->span).len;
}

// Reading or parsing an answer may throw, even when the call that gave it does not.
static void use_answer(Walk *walk, const Node *node, Span span, States states, States *thrown) {

    Str text = node_text(walk->scene, node, span), names = text;
    bool risky = str_contains(text, STR("(")) || str_contains(text, STR("[")) ||
                 str_contains(text, STR("."));
    if (!risky || walk->scene->unit->summary->language->error_values ||
        scene_speaks_of(walk->scene, EVIDENCE_LOGS, phrase_next_name(&names)))
        return;
    bool of_answer =
        mentions_answer(&walk->roles, text) || targets_in(walk->scene->targets, span).len;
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

static States walk_calls(Walk *walk, const Node *node, Span span, States states, States *thrown) {
    const Unit *unit = walk->scene->unit;
    Targets targets = targets_in(walk->scene->targets, span);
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
            take_effects(walk, node, site, states);
    }
    EACH (target, targets) {
        if (unit->owners[target->chain.end - 1] != node)
            continue;
        states = make_call(walk, target, states, thrown);
        whole_is_target = target->chain.first <= span.first + 1 &&
                          token_after(unit->tokens, target->chain.end) >= span.end;
    }
    if (self_call) {
        walk_self_call(walk, self_call, states);
        return (States){0};
    }
    if (!whole_is_target)
        use_answer(walk, node, span, states, thrown);
    return states;
}

static States run_lambda(Walk *walk, const Node *lambda, States states, States *thrown) {
    States returned = {0}, *outer_returned = walk->returned, *outer_thrown = walk->thrown;
    walk->returned = &returned;
    walk->thrown = thrown;
    States out = walk_body(walk, lambda, states);
    walk->returned = outer_returned;
    walk->thrown = outer_thrown;
    states_add_all(walk, &returned, out);
    return returned;
}

// The name of the call that is handed a lambda, with any event that it names: `on("error"`.
static Str receiver_of(const Scene *scene, const Node *lambda) {
    const Tokens *tokens = scene->unit->tokens;
    uint32_t open = call_receiving(tokens, lambda->span.first);
    if (!open)
        return (Str){0};
    Str event =
        tokens->items[open + 1].kind == TOKEN_STRING ? token_text(tokens, open + 1) : (Str){0};
    return CONCAT(scene_arena(scene), flat_name(tokens, call_name(tokens, open)), STR("("), event);
}

// A handler takes the failures so far; where there is none, it stands for one that comes later.
static States run_handler(Walk *walk, const Node *lambda, States states, States *thrown) {
    States failed = *thrown, out = {0};
    *thrown = (States){0};
    EACH (state, states)
        states_add(walk, state->failure == FAILURE_ERROR ? &failed : &out, *state);
    if (!failed.len) {
        EACH (state, states)
            if (state->phase == PHASE_CALLED)
                states_add(walk, &failed, *state);
        states_fail(failed, FAILURE_ERROR, MARK_REQUEST | MARK_ANY_ERROR);
    }
    states_add_all(walk, &out, run_lambda(walk, lambda, failed, thrown));
    return out;
}

static States walk_lambda(Walk *walk, const Node *lambda, States states, States *thrown) {
    const Scene *scene = walk->scene;
    Str receiver = receiver_of(scene, lambda);
    bool holds_target = targets_in(scene->targets, lambda->span).len > 0;
    if (scene_speaks_of(scene, EVIDENCE_HANDLES_FAILURE, receiver) && !holds_target)
        return run_handler(walk, lambda, states, thrown);
    if (lambda->name || (!receiver.len && !holds_target) ||
        scene_speaks_of(scene, EVIDENCE_REGISTERS, str_cut(&receiver, '(')))
        return states;
    // A step that needs an answer is passed over after a failure.
    States passing = {0};
    EACH (state, states)
        if (state->failure >= FAILURE_ANSWER && !holds_target)
            states_add(walk, &passing, *state);
    states_add_all(walk, &passing, run_lambda(walk, lambda, states, thrown));
    return passing;
}

// A jump inside an expression is taken when the value before it is missing.
static States walk_embedded_jump(Walk *walk, const Node *jump, Span span, States states) {
    States taken = states_copy(walk, states);
    if (targets_in(walk->scene->targets, span).len ||
        mentions_answer(&walk->roles, node_text(walk->scene, jump->parent, span)))
        states_fail(taken, FAILURE_ANSWER, 0);
    walk_node(walk, jump, taken);
    return states;
}

static bool catches_in_place(const Walk *walk, const Node *node, Span span) {
    Sites sites = summary_sites_in(walk->scene->unit->summary, span);
    EACH (site, sites)
        if (walk->scene->unit->owners[site->token] == node &&
            scene_speaks_of(walk->scene, EVIDENCE_CATCHES, site_name(site)))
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
            handled |= scene_speaks_of(walk->scene, EVIDENCE_HANDLES_FAILURE,
                                       receiver_of(walk->scene, inner));
            states = walk_lambda(walk, inner, states, &thrown);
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
