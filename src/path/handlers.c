// The walk through `try`, its handlers and its clean-up.
#include "facts/phrase.h"
#include "path/answers.h"

static States enter_handler(Walk *walk, const Node *handler, Str type, bool sorted, States thrown) {
    const WatchedCode *code = walk->code;
    bool any = !type.len || code_speaks_of(code, EVIDENCE_ANY_ERROR, type) ||
               code_speaks_of(code, EVIDENCE_BASE_ERROR, type);
    bool of_request = any || code_speaks_of(code, EVIDENCE_TRANSIENT_ERROR, type);
    States caught = states_copy(walk, thrown);
    EACH (state, caught) {
        if (!of_request)
            state->marks &= (uint8_t)~MARK_REQUEST;
        if (!any || sorted)
            state->marks &= (uint8_t)~MARK_ANY_ERROR;
    }
    states_turn_at(caught, handler);
    if (!span_empty(handler->value))
        caught =
            walk_condition(walk, handler, node_text(code, handler, handler->value), caught).yes;
    return caught;
}

static bool catches_no_failure(const WatchedCode *code, Str types) {
    bool any = false;
    for (Str type = phrase_next_name(&types); type.len; type = phrase_next_name(&types)) {
        if (!code_speaks_of(code, EVIDENCE_INTERRUPT, type) && !names_signal(code, type))
            return false;
        any = true;
    }
    return any;
}

static States walk_handlers(Walk *walk, const Node *node, States thrown) {
    const WatchedCode *code = walk->code;
    States out = {0};
    bool sorted = false;
    EACH_CHILD (handler, node) {
        if (handler->kind != NODE_CATCH || !thrown.len)
            continue;
        Str written = node_text(code, handler, handler->type);
        Str type = trace(code_inquiry(code), code_view(code, node), written, TRACE_VALUES).text;
        if (catches_no_failure(code, written))
            continue;
        States caught = enter_handler(walk, handler, type, sorted, thrown);
        states_add_all(walk, &out, walk_body(walk, handler, caught));
        sorted |= code_speaks_of(code, EVIDENCE_PERMANENT_ERROR, type);
        if (span_empty(handler->value) &&
            (!written.len || code_speaks_of(code, EVIDENCE_ANY_ERROR, written)))
            thrown = (States){0};
    }
    if (walk->thrown)
        states_add_all(walk, walk->thrown, thrown);
    return out;
}

static States walk_part(Walk *walk, const Node *node, NodeKind kind, States states) {
    EACH_CHILD (part, node)
        if (part->kind == kind && !part->embedded)
            return kind == NODE_BLOCK ? walk_node(walk, part, states)
                                      : walk_body(walk, part, states);
    return states;
}

States walk_try(Walk *walk, const Node *node, States states) {
    States thrown = {0}, *outer = walk->thrown;
    // The first call may be the handler's, made because an earlier answer would not do.
    EACH (state, states)
        if (state->phase == PHASE_BEFORE &&
            !targets_in(walk->code->targets, node->child->span).len &&
            targets_in(walk->code->targets, node->span).len)
            states_add(walk, &thrown, *state);
    walk->thrown = &thrown;
    states = walk_part(walk, node, NODE_BLOCK, walk_expression(walk, node, node->head, states));
    walk->thrown = outer;
    states = walk_part(walk, node, NODE_ELSE, states);
    return walk_part(walk, node, NODE_FINALLY,
                     states_merged(walk, states, walk_handlers(walk, node, thrown)));
}

States walk_cleanups(Walk *walk, const Node *jump, const Node *goal, States states) {
    for (const Node *node = jump; node && node != goal; node = node->parent)
        if (node->parent && node->parent->kind == NODE_TRY && node->kind != NODE_FINALLY)
            states = walk_part(walk, node->parent, NODE_FINALLY, states);
    return states;
}
