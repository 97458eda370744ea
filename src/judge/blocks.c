// The walk through statements: forks at branches and handlers, and jumps.
#include "facts/flat.h"
#include "facts/phrase.h"
#include "judge/limits.h"
#include "judge/loops.h"

static States merged(Walk *walk, States states, States more) {
    States all = states_copy(walk, states);
    states_add_all(walk, &all, more);
    return all;
}

static void turn_at(States states, const Node *node) {
    EACH (state, states)
        if (state->phase == PHASE_CALLED)
            state->note.turn = node->span.first;
}

void walk_leave(Walk *walk, States states) {
    EACH (state, states)
        walk->success_leaves |= state->phase == PHASE_CALLED ? state->failure <= FAILURE_DOUBT
                                                             : state->failure == FAILURE_DOUBT;
}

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
        turn_at(fork.yes, arm);
        if (arm->kind == NODE_ARM && fork.yes.len && undoes_its_guard(walk, arm))
            states_mark(fork.yes, MARK_BOUNDED);
        states_add_all(walk, &out, walk_body(walk, arm, fork.yes));
        states = fork.no;
    }
    states_add_all(walk, &out, states);
    return out;
}

static Fork walk_case(Walk *walk, const Node *arm, Str subject, States states) {
    const Scene *scene = walk->scene;
    Fork fork = {.yes = states};
    if (arm->kind == NODE_ELSE)
        return fork;
    if (subject.len) {
        fork = walk_match(walk, arm, subject, node_text(scene, arm, arm->head), states);
    } else if (str_contains(node_text(scene, arm, arm->head), STR("<-"))) {
        // Of several channels one is chosen, and only its wait happens.
        fork = walk_condition(walk, arm, node_text(scene, arm, arm->head), states);
        fork.yes = walk_expression(walk, arm, arm->head, fork.yes);
    } else {
        fork = walk_head(walk, arm, states);
    }
    if (!span_empty(arm->value)) {
        Fork guard = walk_condition(walk, arm, node_text(scene, arm, arm->value), fork.yes);
        fork = (Fork){guard.yes, merged(walk, fork.no, guard.no)};
    }
    return fork;
}

static States walk_switch(Walk *walk, const Node *node, States states) {
    Enclosure enclosure = {.node = node, .outer = walk->enclosure};
    Str subject = node_text(walk->scene, node, node->head);
    States out = {0}, falling = {0};
    bool covers_all = !(node->flags & NODE_BREAKABLE);
    states = walk_expression(walk, node, node->head, states);
    walk->enclosure = &enclosure;
    EACH_CHILD (arm, node) {
        if (arm->embedded)
            continue;
        covers_all |= str_contains(node_text(walk->scene, arm, arm->head), STR("<-"));
        Fork fork = walk_case(walk, arm, subject, states);
        turn_at(fork.yes, arm);
        States after = walk_body(walk, arm, merged(walk, fork.yes, falling));
        if (node->flags & NODE_FALLS)
            falling = after;
        else
            states_add_all(walk, &out, after);
        states = fork.no;
    }
    walk->enclosure = enclosure.outer;
    states_add_all(walk, &out, falling);
    states_add_all(walk, &out, enclosure.broken);
    return covers_all ? out : merged(walk, out, states);
}

static States apply_clause(Walk *walk, const Node *loop, Span clause, States states) {
    Changes changes = clause_changes(walk->scene, node_text(walk->scene, loop, clause));
    EACH (change, changes)
        states_change(walk, states, change);
    return states;
}

// A loop inside the construct runs once, and ends if it can.
static States walk_inner_loop(Walk *walk, const Node *node, States states) {
    Enclosure enclosure = {.node = node, .outer = walk->enclosure};
    bool conditional = node->loop == LOOP_WHILE || node->loop == LOOP_DO;
    unsigned holds_target = targets_in(walk->scene->targets, node->span).len >
                            targets_in(walk->scene->targets, node->head).len;
    if (node->loop == LOOP_WHILE)
        states = apply_clause(walk, node, node->value, states);
    if (!conditional)
        states = walk_expression(walk, node, node->head, states);
    walk->enclosure = &enclosure;
    walk->inner_retries += holds_target;
    States round = walk_body(walk, node, states);
    walk->inner_retries -= holds_target;
    walk->enclosure = enclosure.outer;
    round = merged(walk, round, enclosure.continued);
    if (node->loop == LOOP_WHILE)
        round = apply_clause(walk, node, node->target, round);
    if (conditional)
        round = walk_head(walk, node, round).no;
    EACH_CHILD (last, node)
        if (last->kind == NODE_ELSE)
            round = walk_body(walk, last, round);
    return merged(walk, round, enclosure.broken);
}

static States enter_handler(Walk *walk, const Node *handler, Str type, bool sorted, States thrown) {
    const Scene *scene = walk->scene;
    bool any = !type.len || scene_speaks_of(scene, EVIDENCE_ANY_ERROR, type) ||
               scene_speaks_of(scene, EVIDENCE_BASE_ERROR, type);
    bool of_request = any || scene_speaks_of(scene, EVIDENCE_TRANSIENT_ERROR, type);
    States caught = states_copy(walk, thrown);
    EACH (state, caught) {
        if (!of_request)
            state->marks &= (uint8_t)~MARK_REQUEST;
        if (!any || sorted)
            state->marks &= (uint8_t)~MARK_ANY_ERROR;
    }
    turn_at(caught, handler);
    if (!span_empty(handler->value))
        caught =
            walk_condition(walk, handler, node_text(scene, handler, handler->value), caught).yes;
    return caught;
}

static States walk_handlers(Walk *walk, const Node *node, States thrown) {
    const Scene *scene = walk->scene;
    States out = {0};
    bool sorted = false;
    EACH_CHILD (handler, node) {
        if (handler->kind != NODE_CATCH || !thrown.len)
            continue;
        Str written = node_text(scene, handler, handler->type);
        Str type =
            trace(&scene->judge->inquiry, scene_view(scene, node), written, TRACE_VALUES).text;
        if (scene_speaks_of(scene, EVIDENCE_INTERRUPT, written))
            continue;
        States caught = enter_handler(walk, handler, type, sorted, thrown);
        states_add_all(walk, &out, walk_body(walk, handler, caught));
        sorted |= scene_speaks_of(scene, EVIDENCE_PERMANENT_ERROR, type);
        if (span_empty(handler->value) &&
            (!written.len || scene_speaks_of(scene, EVIDENCE_ANY_ERROR, written)))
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

static States walk_try(Walk *walk, const Node *node, States states) {
    States thrown = {0}, *outer = walk->thrown;
    // The first call may be the handler's, made because an earlier answer would not do.
    EACH (state, states)
        if (state->phase == PHASE_BEFORE &&
            !targets_in(walk->scene->targets, node->child->span).len &&
            targets_in(walk->scene->targets, node->span).len)
            states_add(walk, &thrown, *state);
    walk->thrown = &thrown;
    states = walk_part(walk, node, NODE_BLOCK, walk_expression(walk, node, node->head, states));
    walk->thrown = outer;
    states = walk_part(walk, node, NODE_ELSE, states);
    return walk_part(walk, node, NODE_FINALLY,
                     merged(walk, states, walk_handlers(walk, node, thrown)));
}

static Enclosure *jump_target(const Walk *walk, const Node *jump) {
    const Tokens *tokens = walk->scene->unit->tokens;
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

// The `finally` blocks between a jump and where it goes.
static States walk_cleanups(Walk *walk, const Node *jump, const Node *goal, States states) {
    for (const Node *node = jump; node && node != goal; node = node->parent)
        if (node->parent && node->parent->kind == NODE_TRY && node->kind != NODE_FINALLY)
            states = walk_part(walk, node->parent, NODE_FINALLY, states);
    return states;
}

static void walk_jump(Walk *walk, const Node *node, States states) {
    Enclosure *goal = jump_target(walk, node);
    turn_at(states, node);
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
    const Tokens *tokens = walk->scene->unit->tokens;
    const Node *lambda = node;
    while (lambda->kind != NODE_FUNCTION && lambda->parent)
        lambda = lambda->parent;
    const Token *start = &tokens->items[lambda->span.first];
    return start->kind == TOKEN_OPEN_BRACE && start[-1].kind == TOKEN_CLOSE_PAREN &&
           str_eq(token_text(tokens, node->span.first), STR("return")) &&
           tokens->items[node->span.first + 1].kind != TOKEN_AT;
}

static bool receives_target(const Walk *walk, Str name) {
    Targets targets = targets_in(walk->scene->targets, walk->construct->span);
    return targets.len && targets.items[0].payment &&
           str_eq(str_before_last(targets.items[0].payment->site->text, '.'), name);
}

// Moving on: the loop's own subject is replaced, or, at a limit, the service that is asked.
static void note_new_work(Walk *walk, const Change *change, States states) {
    const Role *role = role_named(&walk->roles, change->name);
    const Node *loop = walk->construct;
    if (!role || !phrase_is_chain(change->value) || !role->set_other || role->counter ||
        role->clock)
        return;
    Str head = loop->kind == NODE_LOOP ? node_text(walk->scene, loop, loop->head) : (Str){0};
    bool is_subject = !role->answer && !role->set_true && !role->set_false &&
                      str_starts(head, role->name) && phrase_mentions(head, role->name) &&
                      !scene_speaks_of(walk->scene, EVIDENCE_ATTEMPT, head);
    // What is left of the input becomes the input.
    const Role *source = role_named(&walk->roles, change->value);
    const Symbol *input = symbol_member(unit_scope(walk->scene->unit, loop), role->name);
    is_subject |= source && source->answer && input && input->kind == SYMBOL_PARAMETER &&
                  loop->kind == NODE_LOOP && !head.len;
    bool is_service = receives_target(walk, role->name);
    EACH (state, states)
        if (state->phase != PHASE_BEFORE &&
            (is_subject || (is_service && (state->took_true | state->took_false) &&
                            state->phase == PHASE_CALLED)))
            state->marks |= MARK_FRESH;
}

static States walk_statement(Walk *walk, const Node *node, States states) {
    states = walk_expression(walk, node, node->value, states);
    Changes changes = statement_changes(walk->scene, node);
    EACH (change, changes) {
        if (change->kind == CHANGE_SET && reads_back_argument(walk, change->value))
            continue;
        states_change(walk, states, change);
        if (change->kind == CHANGE_SET)
            note_new_work(walk, change, states);
    }
    return states;
}

States walk_node(Walk *walk, const Node *node, States states) {
    switch (node->kind) {
    case NODE_STATEMENT:
        return walk_statement(walk, node, states);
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
    case NODE_RETURN:
        states = walk_expression(walk, node, node->value, states);
        if (walk->returned && !returns_far(walk, node))
            states_add_all(walk, walk->returned, states);
        else
            walk_leave(walk, states);
        return (States){0};
    case NODE_THROW:
        states_fail(states, FAILURE_ERROR, 0);
        if (walk->thrown)
            states_add_all(walk, walk->thrown, states);
        return (States){0};
    case NODE_BREAK:
    case NODE_CONTINUE:
    case NODE_GOTO:
        walk_jump(walk, node, walk_expression(walk, node, node->value, states));
        return (States){0};
    case NODE_RETRY:
        turn_at(states, node);
        if (retries_construct(walk, node))
            states_add_all(walk, &walk->again, states);
        return (States){0};
    default:
        return states;
    }
}
