// The walk through a statement that sets variables.
#include "facts/phrase.h"
#include "path/walk.h"

static bool receives_target(const Walk *walk, Str name) {
    Targets targets = targets_in(walk->code->targets, walk->construct->span);
    return targets.len && targets.items[0].payment &&
           str_eq(str_before_last(targets.items[0].payment->site->text, '.'), name);
}

// `while job: …; job = next`, or what is left of a parameter becoming that parameter.
static bool replaces_subject(const Walk *walk, const Role *role, Str value) {
    const Node *loop = walk->construct;
    if (loop->kind != NODE_LOOP)
        return false;
    Str head = node_text(walk->code, loop, loop->head);
    if (head.len)
        return !role->answer && !role->set_true && !role->set_false &&
               str_starts(head, role->name) && phrase_mentions(head, role->name) &&
               !code_speaks_of(walk->code, EVIDENCE_ATTEMPT, head);
    const Role *source = role_named(&walk->roles, value);
    const Symbol *input = symbol_member(unit_scope(walk->code->unit, loop), role->name);
    return source && source->answer && input && input->kind == SYMBOL_PARAMETER;
}

// Moving on: the loop's own subject is replaced, or, at a limit, the service that is asked.
static void note_new_work(const Walk *walk, const Change *change, States states) {
    const Role *role = role_named(&walk->roles, change->name);
    if (!role || !phrase_is_chain(change->value) || !role->set_other ||
        (role->counter && role->counter->numeric) || role->clock)
        return;
    if (replaces_subject(walk, role, change->value))
        states_mark(states, MARK_FRESH);
    else if (receives_target(walk, role->name))
        EACH (state, states)
            if (state->phase == PHASE_CALLED && (state->took_true | state->took_false))
                state->marks |= MARK_FRESH;
}

States walk_statement(Walk *walk, const Node *node, States states) {
    states = walk_expression(walk, node, node->value, states);
    Changes changes = statement_changes(walk->code, node);
    EACH (change, changes) {
        if (change->kind == CHANGE_SET && reads_back_argument(walk, change->value))
            continue;
        states_change(walk, states, change);
        if (change->kind == CHANGE_SET)
            note_new_work(walk, change, states);
    }
    return states;
}
