#include "path/roles.h"

#include "facts/flat.h"
#include "facts/phrase.h"

Role *role_of(const Roles *roles, Str name) {
    for (; name.len; name = str_before_last(name, '.')) {
        Role *role = table_get(&roles->by_name, name);
        if (role)
            return role;
    }
    return NULL;
}

const Role *role_named(const Roles *roles, Str name) {
    return table_get(&roles->by_name, name);
}

Role *roles_add(Roles *roles, Str name) {
    Arena *arena = code_arena(roles->code);
    void **slot = table_slot(arena, &roles->by_name, name);
    if (!*slot) {
        Role *role = *slot = NEW(arena, Role);
        role->name = name;
    }
    return *slot;
}

bool mentions_answer(const Roles *roles, Str text) {
    for (Str name = phrase_next_name(&text); name.len; name = phrase_next_name(&text))
        for (; name.len; name = str_before_last(name, '.'))
            if (role_named(roles, name) && role_named(roles, name)->answer)
                return true;
    return false;
}

static void inherit(Roles *roles, Role *role, Str value) {
    role->clock |= code_speaks_of(roles->code, EVIDENCE_CLOCK, value);
    for (Str name = phrase_next_name(&value); name.len; name = phrase_next_name(&value)) {
        const Role *source = role_of(roles, name);
        if (!source)
            continue;
        role->clock |= source->clock;
        if (!role->counter && source->counter && !source->counter->answer &&
            (source->counter->numeric || code_speaks_of(roles->code, EVIDENCE_ATTEMPT, role->name)))
            role->counter = source->counter;
    }
}

static void note_set(Roles *roles, Role *role, Str value, bool from_target) {
    Truth truth = truth_of_literal(value);
    if (role->values.len < MAX_VALUES)
        PUSH(code_arena(roles->code), &role->values, value);
    role->set_true |= truth == TRUTH_TRUE;
    role->set_false |= truth == TRUTH_FALSE;
    role->set_other |= truth == TRUTH_UNKNOWN;
    if (!from_target)
        inherit(roles, role, value);
}

// `next = attempt + 1`, perhaps clamped, before `attempt = next`.
static bool is_made_from(const Role *next, const Role *role) {
    for (size_t i = 0; next && !next->answer && i < next->values.len; i++)
        if (phrase_mentions(next->values.items[i], role->name))
            return true;
    return false;
}

void roles_note_changes(Roles *roles, Changes changes, bool from_target) {
    EACH (change, changes) {
        if (!change->name.len || str_eq(change->name, STR("_")) ||
            str_eq(change->name, STR("self")))
            continue;
        Role *role = roles_add(roles, change->name);
        bool is_count = change->numeric && (!change->value.len || is_digit(change->value.ptr[0]));
        if (!is_count && change->value.len &&
            (from_target || mentions_answer(roles, change->value))) {
            role->answer = true;
            Str object = str_before_last(change->name, '.');
            if (from_target && object.len && !str_eq(object, STR("self")))
                roles_add(roles, object)->answer = true;
        }
        bool builds = is_made_from(role_named(roles, change->value), role);
        if (change->kind == CHANGE_SET && !builds) {
            note_set(roles, role, change->value, from_target);
            continue;
        }
        role->stepped = true;
        role->counter = role;
        role->numeric |= change->numeric || builds;
        role->shrinks |= change->kind == CHANGE_DOWN;
        role->uneven |= !change->by_one;
    }
}

static bool from_answer(const Roles *roles, const Node *node, Span span) {
    const WatchedCode *code = roles->code;
    return targets_in(code->targets, span).len ||
           mentions_answer(roles, node_text(code, node, span));
}

// The names that a pattern or header binds; a capital marks a type or constant.
static void note_answers(Roles *roles, Str names) {
    for (Str name = phrase_next_name(&names); name.len; name = phrase_next_name(&names))
        if (!is_upper(name.ptr[0]) && !str_contains(name, STR(".")) && !str_eq(name, STR("null")) &&
            !str_eq(name, STR("true")) && !str_eq(name, STR("false")) && !str_eq(name, STR("_")))
            roles_add(roles, name)->answer = true;
}

static void note_steps(Roles *roles, Str text) {
    Changes changes = {0};
    add_steps(roles->code, text, &changes);
    roles_note_changes(roles, changes, false);
}

static void note_binding(Roles *roles, Str names, Str value) {
    Changes changes = {0};
    add_assignment(roles->code, names, value, &changes);
    roles_note_changes(roles, changes, false);
}

static void study_header(Roles *roles, const Node *node) {
    const WatchedCode *code = roles->code;
    Str head = node_text(code, node, node->head), left, right;
    note_steps(roles, head);
    const Node *choice = node->parent;
    if (node->kind == NODE_ARM && choice->kind == NODE_SWITCH) {
        if (from_answer(roles, choice, choice->head))
            note_answers(roles, head);
        else if (pattern_variant(head).len)
            note_binding(roles, head, node_text(code, choice, choice->head));
    }
    if (!from_answer(roles, node, node->head)) {
        if (split_assignment(comparison_of(phrase_unwrap(head)).left, &left, &right))
            note_binding(roles, str_after_last(left, ' '), right);
        return;
    }
    if (node->kind == NODE_LOOP && node->loop == LOOP_EACH)
        note_answers(roles, node_text(code, node, node->target));
    else if (split_assignment(phrase_unwrap(head), &left, &right))
        note_answers(roles, left);
    else if (node->kind == NODE_BLOCK)
        note_answers(roles, str_after_last(head, ' '));
}

static void study_lambda(Roles *roles, const Node *node) {
    const Node *user = node->parent;
    if (!from_answer(roles, user, user->value) && !from_answer(roles, user, user->head))
        return;
    // A lambda that holds the call is handed its input, not its answer.
    if (targets_in(roles->code->targets, node->span).len)
        return;
    EACH_CHILD (parameter, node)
        if (parameter->kind == NODE_PARAMETER && parameter->name)
            roles_add(roles, flat_name(roles->code->unit->tokens, parameter->name))->answer = true;
}

static void study_statement(Roles *roles, const Node *node) {
    Changes changes = statement_changes(roles->code, node);
    bool from_target = targets_in(roles->code->targets, node->value).len > 0;
    for (const Node *inner = node->child; inner && !from_target; inner = inner->next)
        from_target = inner->kind != NODE_FUNCTION && from_answer(roles, inner, inner->head);
    roles_note_changes(roles, changes, from_target);
}

static void study(Roles *roles, const Node *node) {
    const WatchedCode *code = roles->code;
    if (node->kind == NODE_STATEMENT) {
        study_statement(roles, node);
    } else if (node->kind == NODE_CATCH && node->name) {
        roles_add(roles, flat_name(code->unit->tokens, node->name))->answer = true;
    } else if (node->kind == NODE_FUNCTION && node->embedded) {
        study_lambda(roles, node);
    } else if (!span_empty(node->head)) {
        study_header(roles, node);
    }
    if (node->kind == NODE_RETURN || node->kind == NODE_CATCH || node->kind == NODE_ARM)
        note_steps(roles, node_text(code, node, node->value));
    if (node->kind == NODE_LOOP && node->loop == LOOP_WHILE)
        roles_note_changes(roles, clause_changes(code, node_text(code, node, node->target)), false);
    EACH_CHILD (child, node)
        if (child->kind != NODE_CLASS && (child->kind != NODE_FUNCTION || !child->name))
            study(roles, child);
}

void roles_study(Roles *roles, const Node *node) {
    // Twice, since a value may flow from the end of one round into the start of the next.
    study(roles, node);
    study(roles, node);
}
