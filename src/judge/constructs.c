// From each target outwards: the calls that are handed it, the loops around it, and its function.
#include "facts/flat.h"
#include "judge/climb.h"
#include "judge/library.h"
#include "paid/spread.h"
#include "path/changes.h"
#include "path/verdict.h"

enum { MOST_LEVELS = 12 };

bool climb_first_visit(Climb *climb, uint32_t token) {
    void **slot = map_slot(scene_arena(climb->scene), climb->visited, climb->scene->unit, token);
    bool first = !*slot;
    *slot = climb->visited;
    return first;
}

void climb_add(Climb *climb, RetryForm form, Span span, uint32_t anchor, uint32_t call,
               Policy policy) {
    Targets from_here =
        targets_in(climb->scene->targets, (Span){climb->target->chain.end - 1, span.end});
    bool listed = from_here.len && from_here.items[0].chain.end == climb->target->chain.end;
    PUSH(scene_arena(climb->scene), climb->found,
         (Construct){form, span, anchor, call, listed ? from_here : (Targets){climb->target, 1},
                     policy});
}

Str climb_text(const Climb *climb, Span span, Span work) {
    return flatten_without(scene_arena(climb->scene), climb->scene->unit->tokens, span, work);
}

// A library retries on an exception, unless it is told to look at the result.
bool climb_can_trigger(const Climb *climb, Str use) {
    return climb->raises || scene_speaks_of(climb->scene, EVIDENCE_RETRIES_ON_RESULT, use);
}

static bool holds_retry(const Node *node) {
    EACH_CHILD (child, node)
        if (child->kind == NODE_RETRY ||
            (child->kind != NODE_FUNCTION && child->kind != NODE_TRY && holds_retry(child)))
            return true;
    return false;
}

void try_written(Climb *climb, const Scene *scene, const Node *node, Sites self_calls) {
    Policy policy;
    Targets repeated = judge_written(scene, node, self_calls, &policy);
    if (repeated.len)
        PUSH(scene_arena(scene), climb->found,
             (Construct){self_calls.len ? FORM_RECURSION : FORM_LOOP, node->span, node->span.first,
                         repeated.items[0].chain.first, repeated, policy});
}

static void try_loop(Climb *climb, const Node *node) {
    const Scene *scene = climb->scene;
    Policy policy;
    if (!climb_first_visit(climb, node->span.first))
        return;
    bool iterates = node->kind == NODE_LOOP && node->loop == LOOP_EACH;
    if (iterates &&
        judge_library(scene, USE_ITERATOR, scene_view(scene, node),
                      climb_text(climb, node->head, (Span){0}), node->head.first, &policy))
        climb_add(climb, FORM_LOOP, node->span, node->span.first, climb->target->chain.first,
                  policy);
    else
        try_written(climb, scene, node, (Sites){0});
}

// Returns whether the lambda runs as part of the code around it.
static bool try_lambda(Climb *climb, const Node *node) {
    const Symbol *lambda = unit_scope(climb->scene->unit, node);
    climb->raises |= lambda->last_throw > climb->target->chain.first;
    try_wrappers(climb, node->parent, node->span);
    climb->raises &= !lambda->swallowed;
    return lambda_runs_in_place(scene_inquiry(climb->scene), lambda);
}

// An endless loop that has just been found to be no retry.
static bool is_service_loop(const Climb *climb, const Node *node) {
    const Constructs *found = climb->found;
    bool is_retry = found->len && found->items[found->len - 1].anchor == node->span.first;
    bool endless = span_empty(node->head) ||
                   truth_of_literal(node_text(climb->scene, node, node->head)) == TRUTH_TRUE;
    return node->kind == NODE_LOOP && endless && !is_retry;
}

static void climb_from(Climb *climb) {
    const Target *target = climb->target;
    const Node *node = climb->scene->unit->owners[target->chain.end - 1];
    if (target->reference)
        try_wrappers(climb, node, target->chain);
    else
        try_call(climb, node);
    if (target->only_handed)
        return;
    bool in_service = false;
    for (int levels = 0; node; node = node->parent) {
        if (node->kind == NODE_LOOP && levels == MOST_LEVELS) {
            climb->scene->judge->gave_up = true;
            return;
        }
        if (node->kind == NODE_FUNCTION && node->name) {
            try_function(climb, node);
            return;
        }
        // To restart a service is not to send its last request again.
        if (node->kind == NODE_FUNCTION && (in_service || !try_lambda(climb, node)))
            return;
        if (node->kind == NODE_LOOP ||
            (node->kind == NODE_TRY && unit_scope(climb->scene->unit, node)->repeats &&
             holds_retry(node))) {
            try_loop(climb, node);
            in_service |= is_service_loop(climb, node);
            levels++;
        }
    }
}

Constructs find_constructs(const Scene *scene) {
    Constructs found = {0};
    // A name that is only handed on may be a retry helper's work, but is no call to follow.
    VEC(Target) calls = {0};
    EACH (target, scene->targets)
        if (!target->only_handed)
            PUSH(scene_arena(scene), &calls, *target);
    Scene of_calls = *scene;
    of_calls.targets = (Targets){calls.items, calls.len};
    Map visited = {0};
    EACH (target, scene->targets)
        climb_from(
            &(Climb){&of_calls, target, target->raises && !target->swallowed, &found, &visited});
    return found;
}
