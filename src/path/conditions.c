// The walk through a condition. Each simple part forks the paths, and leaves on them what it shows.
#include "facts/flat.h"
#include "facts/phrase.h"
#include "path/answers.h"
#include "path/limits.h"

enum { DEEPEST = 200 };

static Fork flipped(Fork fork) {
    return (Fork){fork.no, fork.yes};
}

static bool holds_answer(const Walk *walk, const Node *node, Str text) {
    const WatchedCode *code = walk->code;
    const Node *holder = node->kind == NODE_ARM && node->parent->kind == NODE_SWITCH &&
                                 !span_empty(node->parent->head)
                             ? node->parent
                             : node;
    Targets targets = targets_in(code->targets, holder->head);
    EACH (target, targets)
        if (str_contains(text, flat_name(code->unit->tokens, target->chain.end - 1)) ||
            phrase_mentions(text, STR("_")))
            return true;
    return mentions_answer(&walk->roles, text);
}

static bool steers(const Walk *walk, const Node *statement) {
    Changes changes = statement_changes(walk->code, statement);
    EACH (change, changes) {
        const Role *role = role_named(&walk->roles, change->name);
        if (role && role->bit &&
            (!role->answer || truth_of_literal(change->value) != TRUTH_UNKNOWN))
            return true;
    }
    return false;
}

// A `break` or `continue` of a loop that only works through the answer.
static bool jumps_within(const Walk *walk, const Node *jump) {
    const Node *loop = jump;
    while (loop != walk->construct && loop->kind != NODE_LOOP && loop->parent)
        loop = loop->parent;
    return loop != walk->construct && !jump->name &&
           !targets_in(walk->code->targets, loop->span).len;
}

// Whether a branch has any say in going round: it jumps, or changes what a condition depends on.
static bool decides(const Walk *walk, const Node *node) {
    if (node->kind == NODE_BREAK || node->kind == NODE_CONTINUE)
        return !jumps_within(walk, node);
    if (node->kind >= NODE_RETURN || gives_up(walk, node) ||
        (node->kind == NODE_STATEMENT && steers(walk, node)))
        return true;
    if (node->kind == NODE_STATEMENT && targets_in(walk->code->targets, node->span).len)
        return true;
    EACH_CHILD (child, node)
        if (decides(walk, child))
            return true;
    return holds_self_call(walk, node);
}

// Every arm asks this of the same `if` or `switch`.
static bool choice_decides(Walk *walk, const Node *choice) {
    void **slot = map_slot(code_arena(walk->code), &walk->decisive, choice, 0);
    if (!*slot) {
        bool *answer = *slot = NEW(code_arena(walk->code), bool);
        *answer = decides(walk, choice);
    }
    return *(bool *)*slot;
}

static void apply_reading(Walk *walk, const Node *node, Reading reading, Fork fork) {
    if (reading.progress) {
        states_mark(fork.yes, MARK_PROGRESS);
        states_mark(fork.no, MARK_PROGRESS);
    }
    bool is_error = reading.if_true == FAILURE_ERROR || reading.if_false == FAILURE_ERROR;
    if (node->kind == NODE_ARM && !is_error && !choice_decides(walk, node->parent))
        return;
    // `while reply is None` goes round for want of an answer, which a handler may be the cause of.
    if (node == walk->construct && reading.if_true == FAILURE_ANSWER)
        reading.if_true = FAILURE_PENDING;
    if (node == walk->construct && reading.if_false == FAILURE_ANSWER)
        reading.if_false = FAILURE_PENDING;
    // What a function tests before its call is its input, even if that was an answer.
    if (walk->self_calls.len && walk->second_pass)
        return;
    states_fail(fork.yes, reading.if_true, reading.if_true ? reading.marks : 0);
    states_fail(fork.no, reading.if_false, reading.if_false ? reading.marks : 0);
}

// A further test of an error that is already known.
static void sort_errors(const WatchedCode *code, Str text, Fork fork) {
    if (!code_speaks_of(code, EVIDENCE_SORTS_ERRORS, text))
        return;
    for (int side = 0; side < 2; side++) {
        States states = side ? fork.yes : fork.no;
        EACH (state, states)
            if (state->failure == FAILURE_ERROR)
                state->marks |= MARK_SORTED;
    }
}

// An error that turns out to be a signal brings new work.
static void note_signal(const WatchedCode *code, Str kind, States states) {
    EACH (state, states)
        if (state->failure == FAILURE_ERROR && names_signal(code, kind))
            state->marks |= MARK_FRESH;
}

static void record_test(Walk *walk, Test test, Fork fork) {
    size_t index = 0;
    while (index < walk->tests.len && !(walk->tests.items[index].node == test.node &&
                                        str_eq(walk->tests.items[index].text, test.text)))
        index++;
    if (index == MAX_TESTS) {
        states_mark(fork.yes, MARK_BOUNDED);
        states_mark(fork.no, MARK_BOUNDED);
        return;
    }
    if (index == walk->tests.len)
        PUSH(code_arena(walk->code), &walk->tests, test);
    for (int side = 0; side < 2; side++) {
        States states = side ? fork.yes : fork.no;
        EACH (state, states) {
            if (state->phase == PHASE_BEFORE)
                continue;
            *(side ? &state->took_true : &state->took_false) |= (TestSet)1 << index;
            if (test.role && (state->up | state->down) & test.role->bit)
                state->after_step |= (TestSet)1 << index;
        }
    }
}

// Sends each path the ways that its knowledge of a tested variable allows.
static Fork fork_on_truth(Walk *walk, Comparison comparison, States states) {
    const Role *role = role_tested(&walk->roles, comparison);
    RoleSet bit = role && !role->stepped ? role->bit : 0;
    Fork fork = {0};
    EACH (state, states) {
        State yes = *state, no = *state;
        yes.truthy |= bit;
        no.falsy |= bit;
        if (!(state->falsy & bit))
            states_add(walk, &fork.yes, yes);
        if (!(state->truthy & bit))
            states_add(walk, &fork.no, no);
    }
    return comparison.negated ? flipped(fork) : fork;
}

static void apply_steps(Walk *walk, Changes steps, bool postfix, States states) {
    EACH (step, steps)
        if (step->postfix == postfix)
            states_change(walk, states, step);
}

static Fork walk_simple(Walk *walk, const Node *node, Str text, States states) {
    const WatchedCode *code = walk->code;
    Str name, value;
    Comparison comparison = comparison_of(text);
    Changes steps = {0};
    if (split_assignment(comparison.left, &name, &value)) {
        comparison.left = name;
        if (phrase_mentions(value, name))
            add_assignment(code, name, value, &steps);
    }
    Truth fixed = read_setting(walk, code_view(code, node), comparison);
    if (fixed != TRUTH_UNKNOWN)
        return fixed == TRUTH_TRUE ? (Fork){.yes = states} : (Fork){.no = states};

    add_steps(code, text, &steps);
    apply_steps(walk, steps, false, states);
    Fork fork = fork_on_truth(walk, comparison, states);
    Test test = {.text = text, .node = node};
    bool matters = (node->kind != NODE_ARM || choice_decides(walk, node->parent)) &&
                   (!walk->roles.coarse || node == walk->construct ||
                    code_speaks_of(code, EVIDENCE_ATTEMPT, text));
    bool is_limit = matters && read_limit(walk, comparison, &test);
    if (is_limit)
        record_test(walk, test, fork);
    if (!is_limit || holds_answer(walk, node, text))
        sort_errors(code, text, fork);
    apply_steps(walk, steps, true, fork.yes);
    apply_steps(walk, steps, true, fork.no);

    if (holds_answer(walk, node, text)) {
        bool on_right = !holds_answer(walk, node, comparison.left) &&
                        holds_answer(walk, node, comparison.right);
        if (on_right && comparison.relation != RELATION_IN)
            comparison = comparison_mirrored(comparison);
        apply_reading(walk, node, read_comparison(code, comparison, on_right), fork);
        note_signal(code, text, comparison.negated ? fork.no : fork.yes);
    }
    return fork;
}

static Fork walk_logic(Walk *walk, const Node *node, Str text, States states, int depth) {
    Str left, right;
    text = phrase_unwrap(text);
    if (!states.len || !text.len)
        return (Fork){.yes = states};
    bool either = depth < DEEPEST && phrase_split(text, STR("||"), &left, &right);
    if (either || (depth < DEEPEST && phrase_split(text, STR("&&"), &left, &right))) {
        Fork first = walk_logic(walk, node, left, states, depth + 1);
        Fork second = walk_logic(walk, node, right, either ? first.no : first.yes, depth + 1);
        states_add_all(walk, either ? &second.yes : &second.no, either ? first.yes : first.no);
        return second;
    }
    if (text.ptr[0] == '!' && depth < DEEPEST)
        return flipped(walk_logic(walk, node, str_from(text, 1), states, depth + 1));
    return walk_simple(walk, node, text, states);
}

Fork walk_condition(Walk *walk, const Node *node, Str condition, States states) {
    return walk_logic(walk, node, condition, states, 0);
}

Fork walk_match(Walk *walk, const Node *node, Str subject, Str pattern, States states) {
    const WatchedCode *code = walk->code;
    if (!holds_answer(walk, node, subject)) {
        Str equality = CONCAT(code_arena(code), subject, STR("==("), pattern, STR(")"));
        return walk_simple(walk, node, equality, states);
    }
    Fork fork = {states_copy(walk, states), states_copy(walk, states)};
    Test test = {.text = subject, .node = node};
    if (read_limit(walk, comparison_of(subject), &test))
        record_test(walk, test, fork);
    sort_errors(code, pattern, fork);
    apply_reading(walk, node, read_pattern(code, pattern), fork);
    note_signal(code, pattern, fork.yes);
    return fork;
}

Fork walk_head(Walk *walk, const Node *node, States states) {
    Str head = node_text(walk->code, node, node->head), pattern, subject;
    states = walk_expression(walk, node, node->head, states);
    Fork fork = node->flags & NODE_PATTERN && split_assignment(head, &pattern, &subject)
                    ? walk_match(walk, node, subject, str_after_last(pattern, ' '), states)
                    : walk_condition(walk, node, head, states);
    return node->flags & NODE_NEGATED ? flipped(fork) : fork;
}
