#include "path/verdict.h"

#include "facts/phrase.h"
#include "path/comparison.h"
#include "path/limits.h"
#include "path/loops.h"

static States come_round(Walk *walk, States states) {
    States again = {0};
    states_forget(states, walk->roles.questions);
    EACH (state, states) {
        State next = *state;
        next.phase = PHASE_AGAIN;
        if (state->phase == PHASE_CALLED)
            states_add(walk, &again, next);
    }
    return again;
}

// What changes between two rounds of a loop.
static Changes round_changes(const WatchedCode *code, const Node *loop, Rounds rounds) {
    Str target = node_text(code, loop, loop->target);
    if (rounds.kind == ROUNDS_CONDITION)
        return clause_changes(code, target);
    Changes changes = {0};
    Change step = {ROUND_COUNTER, STR("1"), CHANGE_UP, true, true, false};
    do {
        PUSH(code_arena(code), &changes, step);
        step.name = phrase_next_name(&target);
    } while (step.name.len);
    return changes;
}

static Str round_condition(const WatchedCode *code, Rounds rounds) {
    if (rounds.kind != ROUNDS_COUNTED)
        return (Str){0};
    return CONCAT(code_arena(code), ROUND_COUNTER, STR("<("),
                  rounds.end.len ? rounds.end : STR("_"), STR(")"));
}

static States test_round(Walk *walk, Rounds rounds, States states) {
    Fork fork =
        rounds.kind == ROUNDS_CONDITION
            ? walk_head(walk, walk->construct, states)
            : walk_condition(walk, walk->construct, round_condition(walk->code, rounds), states);
    if (rounds.kind == ROUNDS_CONDITION)
        walk_leave(walk, fork.no);
    return fork.yes;
}

// `i < items.length` counts work, not attempts.
static void find_bound_cursors(Walk *walk) {
    EACH (test, walk->tests) {
        Comparison comparison = comparison_of(test->text);
        if (test->kind == TEST_COUNTER && str_eq(comparison.left, test->role->name) &&
            counts_items(walk->code, comparison.left, comparison.right))
            walk->roles.cursors |= test->role->bit;
    }
}

static void walk_loop(Walk *walk, Rounds rounds, States states) {
    const Node *loop = walk->construct;
    Changes between = round_changes(walk->code, loop, rounds);
    roles_note_changes(&walk->roles, between, false);
    roles_study(&walk->roles, loop);
    roles_track(&walk->roles, round_condition(walk->code, rounds));
    roles_settle(&walk->roles, loop);

    Enclosure enclosure = {.node = loop};
    walk->enclosure = &enclosure;
    if (loop->loop != LOOP_DO)
        states = test_round(walk, rounds, states);
    // A call in the condition has been made by now, and comes round within this first pass.
    States ended = walk_body(walk, loop, states);
    if (loop->loop == LOOP_LABEL)
        walk_leave(walk, ended);
    else
        states_add_all(walk, &enclosure.continued, ended);
    walk_leave(walk, enclosure.broken);

    states = come_round(walk, enclosure.continued);
    EACH (change, between)
        states_change(walk, states, change);
    enclosure.broken = (States){0};
    walk_body(walk, loop, test_round(walk, rounds, states));
    walk->answer_leaves |=
        enclosure.broken.len && header_speaks_of(walk->code, loop, EVIDENCE_ATTEMPT);
}

static void walk_rerun(Walk *walk, States states) {
    const Node *node = walk->construct;
    roles_study(&walk->roles, node);
    study_self_calls(walk);
    roles_study(&walk->roles, node);
    roles_settle(&walk->roles, node);
    EACH (call, walk->self_calls)
        for (const Node *user = walk->code->unit->owners[call->token]; user && user != node;
             user = user->parent)
            roles_track_guard(&walk->roles, user, call->token);
    for (int pass = 0; pass < 2; pass++) {
        walk_leave(walk, node->kind == NODE_TRY ? walk_node(walk, node, states)
                                                : walk_body(walk, node, states));
        states = come_round(walk, walk->again);
        walk->second_pass = true;
    }
}

static void read_wait(const Walk *walk, States failed, Policy *policy) {
    const State *best = &failed.items[0];
    EACH (cycle, failed) {
        best = cycle->wait > best->wait ? cycle : best;
        policy->on_errors |= (cycle->marks & MARK_REQUEST) != 0;
        policy->all_errors |= (cycle->marks & (MARK_ANY_ERROR | MARK_SORTED)) == MARK_ANY_ERROR;
    }
    policy->wait = (WaitKind)best->wait;
    if (policy->wait == WAIT_NONE)
        policy_note(walk->code, policy,
                    best->note.turn ? best->note.turn : walk->construct->span.first,
                    "no backoff: nothing waits between a failure and the next attempt");
    else
        policy_note(walk->code, policy, best->note.wait, "%s",
                    policy->wait == WAIT_FIXED
                        ? "no backoff: this wait is the same every time"
                        : "backoff: this wait grows, is random or follows the server");
    policy_rests_on(walk->code, policy, walk->wait_sources);
}

static void walk_construct(Walk *walk, Rounds rounds) {
    States start = {0};
    states_add(walk, &start, (State){0});
    if (walk->construct->kind == NODE_LOOP)
        walk_loop(walk, rounds, start);
    else
        walk_rerun(walk, start);
    find_bound_cursors(walk);
}

// With too many paths, it is walked again keeping track of less.
static void walk_within_limits(Walk *walk, Rounds rounds) {
    Walk coarse = *walk;
    walk_construct(walk, rounds);
    if (!walk->overflowed)
        return;
    coarse.effects = walk->effects;
    coarse.roles.coarse = true;
    *walk = coarse;
    walk_construct(walk, rounds);
    walk->code->judge->gave_up |= walk->overflowed;
}

// Returns the cycles of a finished walk that repeat a failure, and reads their cap.
static States read_failures(Walk *walk, bool *tentative, Policy *policy) {
    States failed = walk->overflowed ? (States){0} : failed_cycles(walk, tentative);
    *policy = (Policy){0};
    if (failed.len)
        read_cap(walk, failed, policy);
    return failed;
}

// No coarse walk follows this one: with too many paths, the warning stands.
static bool may_have_cap(Walk walk, Rounds rounds) {
    walk.scrutiny = SCRUTINY_DOUBTS;
    walk.roles.lenient = true;
    note_touched(&walk, walk.construct);
    walk_construct(&walk, rounds);
    bool tentative = false;
    Policy policy;
    read_failures(&walk, &tentative, &policy);
    return policy.cap != CAP_NONE;
}

Targets judge_written(const WatchedCode *code, const Node *node, Sites self_calls, Policy *policy) {
    Rounds rounds = node->kind == NODE_LOOP ? loop_rounds(code, node) : (Rounds){0};
    if (rounds.kind == ROUNDS_ITEMS)
        return (Targets){0};
    const Walk fresh = {
        .code = code, .construct = node, .self_calls = self_calls, .roles = {.code = code}};
    Walk walk = fresh;
    bool tentative = false;
    walk_within_limits(&walk, rounds);
    States failed = read_failures(&walk, &tentative, policy);
    if (failed.len && policy->cap == CAP_NONE) {
        walk = fresh;
        walk.scrutiny = SCRUTINY_CALLEES;
        walk_within_limits(&walk, rounds);
        failed = read_failures(&walk, &tentative, policy);
    }
    if (!failed.len || (policy->cap == CAP_NONE && (tentative || walk.roles.coarse)))
        return (Targets){0};
    if (policy->cap == CAP_NONE && !read_deadline(&walk, policy) && may_have_cap(fresh, rounds))
        return (Targets){0};
    read_wait(&walk, failed, policy);
    // A use that asks a helper for one attempt retries nothing. A default of one may be raised.
    if (policy->attempts == 1 && code->frames)
        return (Targets){0};
    if (policy->attempts == 1)
        policy->attempts = ATTEMPTS_UNKNOWN;
    Span repeated = {node->span.end, node->span.end};
    EACH (cycle, failed)
        repeated.first = cycle->note.call < repeated.first ? cycle->note.call : repeated.first;
    return targets_in(code->targets, repeated);
}
