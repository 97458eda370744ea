// The walk through statements: in order, forking at branches.
#include "path/limits.h"

States walk_body(Walk *walk, const Node *node, States states) {
    EACH_CHILD (child, node)
        if (states.len && !child->embedded &&
            !(node->kind == NODE_LOOP && child->kind == NODE_ELSE))
            states = walk_node(walk, child, states);
    return states;
}

static States walk_if(Walk *walk, const Node *node, States states) {
    States out = {0};
    EACH_CHILD (arm, node) {
        if (arm->embedded)
            continue;
        Fork fork = arm->kind == NODE_ARM ? walk_head(walk, arm, states) : (Fork){.yes = states};
        states_turn_at(fork.yes, arm);
        if (arm->kind == NODE_ARM && fork.yes.len && undoes_its_guard(walk, arm))
            states_mark(fork.yes, MARK_BOUNDED);
        states_add_all(walk, &out, walk_body(walk, arm, fork.yes));
        states = fork.no;
    }
    states_add_all(walk, &out, states);
    return out;
}

static Fork walk_case(Walk *walk, const Node *arm, Str subject, States states) {
    const WatchedCode *code = walk->code;
    Fork fork = {.yes = states};
    if (arm->kind == NODE_ELSE)
        return fork;
    if (subject.len) {
        fork = walk_match(walk, arm, subject, node_text(code, arm, arm->head), states);
    } else if (str_contains(node_text(code, arm, arm->head), STR("<-"))) {
        // Of several channels one is chosen, and only its wait happens.
        fork = walk_condition(walk, arm, node_text(code, arm, arm->head), states);
        fork.yes = walk_expression(walk, arm, arm->head, fork.yes);
    } else {
        fork = walk_head(walk, arm, states);
    }
    return fork;
}

static States walk_switch(Walk *walk, const Node *node, States states) {
    Enclosure enclosure = {.node = node, .outer = walk->enclosure};
    Str subject = node_text(walk->code, node, node->head);
    States out = {0}, falling = {0}, passing = {0};
    Str variant = {0};
    bool covers_all = !(node->flags & NODE_BREAKABLE);
    states = walk_expression(walk, node, node->head, states);
    walk->enclosure = &enclosure;
    EACH_CHILD (arm, node) {
        if (arm->embedded)
            continue;
        covers_all |= str_contains(node_text(walk->code, arm, arm->head), STR("<-"));
        // What is not of a variant passes by all the arms for it, whatever their guards.
        Str previous = variant;
        variant = subject.len ? pattern_variant(node_text(walk->code, arm, arm->head)) : (Str){0};
        if (!variant.len || !str_eq(variant, previous)) {
            states_add_all(walk, &states, passing);
            passing = (States){0};
        }
        Fork fork = walk_case(walk, arm, subject, states);
        states_add_all(walk, &passing, fork.no);
        Str guard = arm->kind == NODE_ARM ? node_text(walk->code, arm, arm->value) : (Str){0};
        fork = walk_condition(walk, arm, guard, fork.yes);
        states_turn_at(fork.yes, arm);
        States after = walk_body(walk, arm, states_merged(walk, fork.yes, falling));
        if (node->flags & NODE_FALLS)
            falling = after;
        else
            states_add_all(walk, &out, after);
        states = fork.no;
    }
    walk->enclosure = enclosure.outer;
    states_add_all(walk, &out, falling);
    states_add_all(walk, &out, enclosure.broken);
    return covers_all ? out : states_merged(walk, out, states_merged(walk, states, passing));
}

static States apply_clause(Walk *walk, const Node *loop, Span clause, States states) {
    Changes changes = clause_changes(walk->code, node_text(walk->code, loop, clause));
    EACH (change, changes)
        states_change(walk, states, change);
    return states;
}

// A loop inside the construct runs once, and ends if it can.
static States walk_inner_loop(Walk *walk, const Node *node, States states) {
    Enclosure enclosure = {.node = node, .outer = walk->enclosure};
    bool conditional = node->loop == LOOP_WHILE || node->loop == LOOP_DO;
    unsigned holds_target = targets_in(walk->code->targets, node->span).len >
                            targets_in(walk->code->targets, node->head).len;
    if (node->loop == LOOP_WHILE)
        states = apply_clause(walk, node, node->value, states);
    if (!conditional)
        states = walk_expression(walk, node, node->head, states);
    walk->enclosure = &enclosure;
    walk->inner_retries += holds_target;
    States round = walk_body(walk, node, states);
    walk->inner_retries -= holds_target;
    walk->enclosure = enclosure.outer;
    round = states_merged(walk, round, enclosure.continued);
    if (node->loop == LOOP_WHILE)
        round = apply_clause(walk, node, node->target, round);
    if (conditional)
        round = walk_head(walk, node, round).no;
    // What failed in a loop that then ran its course was dealt with there.
    EACH (state, round)
        if (holds_target && state->failure > FAILURE_DOUBT)
            state->failure = FAILURE_DOUBT;
    EACH_CHILD (last, node)
        if (last->kind == NODE_ELSE)
            round = walk_body(walk, last, round);
    return states_merged(walk, round, enclosure.broken);
}

States walk_node(Walk *walk, const Node *node, States states) {
    switch (node->kind) {
    case NODE_STATEMENT:
        return walk_exits(walk, node, walk_statement(walk, node, states));
    case NODE_BLOCK:
        return walk_body(walk, node, walk_expression(walk, node, node->head, states));
    case NODE_IF:
        return walk_if(walk, node, states);
    case NODE_SWITCH:
        return walk_switch(walk, node, states);
    case NODE_LOOP:
        return walk_inner_loop(walk, node, states);
    case NODE_TRY:
        return walk_try(walk, node, states);
    default:
        if (node->kind < NODE_RETURN) // a definition
            return states;
        walk_jump(walk, node, states);
        return (States){0};
    }
}
