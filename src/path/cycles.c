// Telling a retry from the other reasons to go round. A retry treats failure and success
// differently: success leaves or moves on, while failure comes back to the same request.
#include "facts/phrase.h"
#include "path/loops.h"
#include "path/verdict.h"

static RoleSet moved(const State *cycle) {
    return (cycle->up ^ cycle->down) & ~cycle->reset;
}

static bool takes_new_work(const Walk *walk, const State *cycle) {
    return cycle->marks & (MARK_FRESH | MARK_PERSON) || moved(cycle) & walk->roles.cursors;
}

// After a tool has run, or the answer has asked for more, only an error is still a failure.
static Failure failure_of(const State *cycle) {
    return cycle->marks & MARK_PROGRESS && cycle->failure != FAILURE_ERROR ? FAILURE_NONE
                                                                           : cycle->failure;
}

static bool limits_speak_of(const Walk *walk, Evidence evidence) {
    EACH (test, walk->tests)
        if (test->kind != TEST_CLOCK && !str_starts(test->text, ROUND_COUNTER) &&
            code_speaks_of(walk->code, evidence, test->text))
            return true;
    return false;
}

// `refine(draft, round + 1)`
static bool hands_on_next_turn(const Walk *walk) {
    if (!walk->self_calls.len)
        return false;
    const Symbol *function = unit_scope(walk->code->unit, walk->construct);
    for (const Symbol *parameter = function->parameter; parameter;
         parameter = parameter->parameter) {
        const Role *role = role_named(&walk->roles, parameter->name);
        if (role && role->numeric && code_speaks_of(walk->code, EVIDENCE_TURN, role->name) &&
            !code_speaks_of(walk->code, EVIDENCE_ATTEMPT, role->name))
            return true;
    }
    return false;
}

// A loop whose last statement leaves it goes round only when told to.
static bool ends_by_leaving(const Node *loop) {
    const Node *last = NULL;
    EACH_CHILD (child, loop)
        if (!child->embedded && child->kind != NODE_ELSE)
            last = child;
    return loop->kind == NODE_LOOP && last &&
           (last->kind == NODE_RETURN || last->kind == NODE_BREAK);
}

// What the construct looks as if it were for.
typedef enum {
    PURPOSE_UNKNOWN,
    PURPOSE_TURNS,
    PURPOSE_REDO,     // by its shape
    PURPOSE_ATTEMPTS, // by its names
} Purpose;

static Purpose purpose_of(const Walk *walk) {
    if (header_speaks_of(walk->code, walk->construct, EVIDENCE_ATTEMPT))
        return PURPOSE_ATTEMPTS;
    if (header_speaks_of(walk->code, walk->construct, EVIDENCE_TURN))
        return PURPOSE_TURNS;
    if (limits_speak_of(walk, EVIDENCE_ATTEMPT))
        return PURPOSE_ATTEMPTS;
    if (limits_speak_of(walk, EVIDENCE_TURN) || hands_on_next_turn(walk))
        return PURPOSE_TURNS;
    return ends_by_leaving(walk->construct) ? PURPOSE_REDO : PURPOSE_UNKNOWN;
}

// How the cycles without a failure go, over one way back.
typedef struct {
    bool any, any_untested;
    bool all_take_new_work, all_progress;
    RoleSet all_move, any_moves;
    uint8_t longest_wait;
} Successes;

static Successes successes_by(const Walk *walk, uint32_t edge) {
    Successes successes = {
        .all_take_new_work = true, .all_progress = true, .all_move = ~(RoleSet)0};
    EACH (cycle, walk->cycles) {
        if (cycle->edge != edge || failure_of(cycle) > FAILURE_DOUBT)
            continue;
        successes.any = true;
        successes.any_untested |= !cycle->failure && !(cycle->marks & MARK_PROGRESS);
        successes.all_take_new_work &= takes_new_work(walk, cycle);
        successes.all_progress &= (cycle->marks & MARK_PROGRESS) != 0;
        successes.all_move &= moved(cycle);
        successes.any_moves |= moved(cycle);
        successes.longest_wait =
            cycle->wait > successes.longest_wait ? cycle->wait : successes.longest_wait;
    }
    return successes;
}

// The counters that the loop's own condition tests.
static RoleSet loop_counters(const Walk *walk) {
    RoleSet counters = walk->roles.cursors;
    EACH (test, walk->tests)
        if (test->kind == TEST_COUNTER && test->node == walk->construct)
            counters |= test->role->bit;
    return counters;
}

// In a loop that also goes round on success: whether this failure repeats the same step.
static bool repeats_step(const Walk *walk, const State *cycle, Successes successes,
                         Purpose purpose) {
    if (successes.all_take_new_work || successes.all_move & ~moved(cycle) & loop_counters(walk))
        return true;
    if (cycle->failure != FAILURE_ERROR || cycle->marks & MARK_PROGRESS || !walk->success_leaves)
        return false;
    bool counts_failures = moved(cycle) & ~successes.any_moves;
    // A failure that uses up a turn leads to the next turn, not to the same one again.
    bool takes_turn = moved(cycle) & loop_counters(walk) & successes.any_moves;
    if (takes_turn && purpose == PURPOSE_TURNS)
        return false;
    bool redoes_turn = successes.all_progress && cycle->marks & MARK_REQUEST && !takes_turn;
    return counts_failures || redoes_turn || (cycle->wait && !successes.longest_wait);
}

typedef enum { GRADE_NONE, GRADE_TENTATIVE, GRADE_PENDING, GRADE_SURE } Grade;

static Grade grade_of(const Walk *walk, const State *cycle, Purpose purpose) {
    Failure failure = failure_of(cycle);
    if (takes_new_work(walk, cycle) ||
        (purpose == PURPOSE_TURNS && failure != FAILURE_ERROR && failure != FAILURE_PENDING))
        return GRADE_NONE;
    Successes successes = successes_by(walk, cycle->edge);
    if (failure > FAILURE_DOUBT &&
        (!successes.any || repeats_step(walk, cycle, successes, purpose)))
        return failure == FAILURE_PENDING ? GRADE_PENDING : GRADE_SURE;
    if (purpose < PURPOSE_REDO || (purpose == PURPOSE_REDO && successes.any_untested) ||
        !(purpose == PURPOSE_REDO ? walk->success_leaves : walk->answer_leaves))
        return GRADE_NONE;
    if (cycle->marks & MARK_PROGRESS)
        return failure == FAILURE_ERROR ? GRADE_TENTATIVE : GRADE_NONE;
    if (failure == FAILURE_NONE)
        return purpose == PURPOSE_ATTEMPTS && walk->construct->kind == NODE_LOOP ? GRADE_TENTATIVE
                                                                                 : GRADE_NONE;
    return failure == FAILURE_ERROR ? GRADE_SURE : GRADE_TENTATIVE;
}

// In a state machine, the round after a failure may take another arm.
static bool is_chosen_by_state(const Walk *walk, const State *cycle) {
    const WatchedCode *code = walk->code;
    for (const Node *node = code->unit->owners[cycle->note.call]; node && node != walk->construct;
         node = node->parent) {
        if (node->kind != NODE_ARM && node->kind != NODE_SWITCH)
            continue;
        Comparison comparison = comparison_of(node_text(code, node, node->head));
        bool may_change =
            role_of(&walk->roles, comparison.left) || str_contains(comparison.left, STR("."));
        if (may_change && code_speaks_of(code, EVIDENCE_STATE, comparison.left))
            return true;
    }
    return false;
}

States failed_cycles(Walk *walk, bool *tentative) {
    Purpose purpose = purpose_of(walk);
    States by_grade[GRADE_SURE + 1] = {0};
    EACH (cycle, walk->cycles) {
        Grade grade = grade_of(walk, cycle, purpose);
        if (grade > GRADE_TENTATIVE && is_chosen_by_state(walk, cycle))
            grade = GRADE_TENTATIVE;
        states_add(walk, &by_grade[grade], *cycle);
    }
    Grade best = GRADE_SURE;
    while (best > GRADE_TENTATIVE && !by_grade[best].len)
        best--;
    *tentative = best == GRADE_TENTATIVE;
    return by_grade[best];
}
