// Where the paths go that reach `return`, `throw`, `break`, `continue`, `goto`, `retry` or an exit.
#include "facts/phrase.h"
#include "path/exits.h"
#include "path/walk.h"

void walk_leave(Walk *walk, States states) {
    EACH (state, states) {
        bool called = state->phase == PHASE_CALLED;
        walk->success_leaves |=
            called ? state->failure <= FAILURE_DOUBT : state->failure == FAILURE_DOUBT;
        walk->answer_leaves |= walk->success_leaves || (called && state->failure != FAILURE_ERROR);
    }
}

static Enclosure *jump_target(const Walk *walk, const Node *jump) {
    const Tokens *tokens = walk->code->unit->tokens;
    Str label = jump->name ? token_text(tokens, jump->name) : (Str){0};
    int levels = label.len && is_digit(label.ptr[0]) ? label.ptr[0] - '0' : !label.len;
    for (Enclosure *enclosure = walk->enclosure; enclosure; enclosure = enclosure->outer) {
        const Node *node = enclosure->node;
        bool counts = node->kind == NODE_LOOP
                          ? node->loop != LOOP_LABEL
                          : node->flags & NODE_BREAKABLE && (jump->kind == NODE_BREAK || label.len);
        if (levels ? counts && --levels == 0
                   : node->name && str_eq(token_text(tokens, node->name), label))
            return enclosure;
    }
    return NULL;
}

static void jump_in_loop(Walk *walk, const Node *node, States states) {
    Enclosure *goal = jump_target(walk, node);
    states_turn_at(states, node);
    if (!goal)
        walk_leave(walk, states);
    else if (node->kind == NODE_BREAK)
        states_add_all(walk, &goal->broken, states);
    else
        states_add_all(walk, &goal->continued, walk_cleanups(walk, node, goal->node, states));
}

static bool retries_construct(const Walk *walk, const Node *node) {
    while (node && node->kind != NODE_CATCH)
        node = node->parent;
    return node && node->parent == walk->construct;
}

// `return` in a trailing block leaves the function around it, unless it names the block.
static bool returns_far(const Walk *walk, const Node *node) {
    const Tokens *tokens = walk->code->unit->tokens;
    const Node *lambda = node;
    while (lambda->kind != NODE_FUNCTION && lambda->parent)
        lambda = lambda->parent;
    const Token *start = &tokens->items[lambda->span.first];
    return start->kind == TOKEN_OPEN_BRACE && start[-1].kind == TOKEN_CLOSE_PAREN &&
           str_eq(token_text(tokens, node->span.first), STR("return")) && !node->name;
}

static void walk_throw(Walk *walk, States states) {
    states_fail(states, FAILURE_ERROR, 0);
    if (walk->thrown)
        states_add_all(walk, walk->thrown, states);
}

static bool is_known_to_throw(const Walk *walk, const Node *node) {
    return walk->scrutiny >= SCRUTINY_CALLEES && calls_thrower(walk->code, node);
}

bool gives_up(const Walk *walk, const Node *node) {
    return ends_process(walk->code, node) || is_known_to_throw(walk, node);
}

States walk_exits(Walk *walk, const Node *node, States states) {
    if (ends_process(walk->code, node)) {
        walk_leave(walk, states);
        return (States){0};
    }
    if (is_known_to_throw(walk, node)) {
        walk_throw(walk, states);
        return (States){0};
    }
    Str condition = asserted_comparison(walk->code, node);
    if (!condition.len)
        return states;
    Fork fork = walk_condition(walk, node, condition, states);
    walk_throw(walk, fork.no);
    return fork.yes;
}

void walk_jump(Walk *walk, const Node *node, States states) {
    if (node->kind == NODE_THROW) {
        walk_throw(walk, states);
        return;
    }
    states = walk_expression(walk, node, node->value, states);
    if (node->kind == NODE_RETURN && walk->returned && !returns_far(walk, node)) {
        states_add_all(walk, walk->returned, states);
    } else if (node->kind == NODE_RETURN) {
        walk_leave(walk, states);
    } else if (node->kind != NODE_RETRY) {
        jump_in_loop(walk, node, states);
    } else if (retries_construct(walk, node)) {
        states_turn_at(states, node);
        states_add_all(walk, &walk->again, states);
    }
}
