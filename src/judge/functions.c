// Retries of a whole function: by itself, by a decorator, or by the framework that runs it.
#include "facts/call.h"
#include "judge/climb.h"
#include "judge/helpers.h"
#include "judge/library.h"
#include "path/limits.h"

enum { MOST_SELF_CALLS = 256 };

static size_t count_parameters(const Symbol *function) {
    size_t count = 0;
    for (const Symbol *parameter = function->parameter; parameter; parameter = parameter->parameter)
        count++;
    return count;
}

// With overloads, a call means this function only if no other takes as many arguments.
static bool means_this_overload(const Scene *scene, const Site *site, const Symbol *function,
                                Meanings all) {
    const Tokens *tokens = scene->unit->tokens;
    Span arguments = call_arguments(tokens, call_parenthesis(tokens, site->token));
    size_t given = !span_empty(arguments), namesakes = 0;
    for (uint32_t at = arguments.first; at + 1 < arguments.end; at = token_after(tokens, at))
        given += tokens->items[at].kind == TOKEN_COMMA;
    EACH (other, all) {
        if (*other == function || (*other)->parent != function->parent)
            continue;
        if (count_parameters(*other) == given)
            return false;
        namesakes++;
    }
    return namesakes ? given == count_parameters(function)
                     : given <= count_parameters(function) + 1;
}

static Sites find_self_calls(const Scene *scene, const Symbol *function) {
    VEC(Site) calls = {0};
    Sites sites = summary_sites_in(function->file, function->span);
    EACH (site, sites) {
        Str receiver = str_before_last(site->text, '.');
        if (site->reference || !str_eq(site_name(site), function->name))
            continue;
        Meanings object = resolve_chain(scene_inquiry(scene), site->scope, receiver);
        bool on_self = !receiver.len || str_eq(receiver, STR("self")) ||
                       str_eq(receiver, function->parent->name) ||
                       (object.len && object.items[0]->flags & NODE_RECEIVER &&
                        object.items[0]->kind == SYMBOL_PARAMETER);
        Meanings meanings = resolve_chain(scene_inquiry(scene), site->scope, site->text);
        if (on_self && meanings_hold(&meanings, function) &&
            (!function->file->language->overloads ||
             means_this_overload(scene, site, function, meanings)))
            PUSH(scene_arena(scene), &calls, *site);
    }
    return (Sites){calls.items, calls.len};
}

static bool is_among(Sites sites, uint32_t token) {
    EACH (site, sites)
        if (site->token == token)
            return true;
    return false;
}

static void try_recursion(Climb *climb, const Node *node, Sites self_calls) {
    Scene scene = *climb->scene;
    const Tokens *tokens = scene.unit->tokens;
    VEC(Target) others = {0};
    Targets inside = targets_in(scene.targets, node->span);
    // Neither the self-call, nor the work that it passes on, is a call of the target.
    EACH (target, inside) {
        uint32_t receiver =
            target->reference ? call_name(tokens, call_receiving(tokens, target->chain.first)) : 0;
        if (!is_among(self_calls, target->chain.end - 1) && !is_among(self_calls, receiver))
            PUSH(scene_arena(&scene), &others, *target);
    }
    scene.targets = (Targets){others.items, others.len};
    if (others.len)
        try_written(climb, &scene, node, self_calls);
}

static void try_decorators(Climb here, const Node *node) {
    Climb *climb = &here;
    const Scene *scene = climb->scene;
    const Symbol *function = unit_scope(scene->unit, node);
    View view = {function->parent, scene->frames};
    Span rest = node->decorators, whole = {rest.first, node->span.end};
    Targets inside = targets_in(scene->targets, node->span);
    EACH (target, inside)
        climb->raises |=
            (target->raises && !target->swallowed) || function->last_throw > target->chain.first;
    for (Span span; !span_empty(span = outline_next_decorator(scene->unit->tokens, &rest));) {
        Str text = climb_text(climb, span, (Span){0});
        Policy policy;
        if ((climb_can_trigger(climb, text) &&
             judge_library(scene, USE_DECORATOR, view, text, span.first, &policy)) ||
            judge_helper(scene, view, text, WORK_DECORATED, climb->raises, &policy))
            climb_add(climb, FORM_DECORATOR, whole, span.first, climb->target->chain.first, policy);
    }
}

// The function asks its framework to run it again, perhaps after a test of the count.
static bool try_resubmit(Climb *climb, const Node *node) {
    const Scene *scene = climb->scene;
    Str decorators = CONCAT(scene_arena(scene), STR("["),
                            climb_text(climb, node->decorators, (Span){0}), STR("]"));
    Sites later =
        summary_sites_in(scene->unit->summary, (Span){climb->target->chain.end, node->span.end});
    Policy policy;
    const Site *request = find_library_call(scene, USE_RESUBMIT, later, decorators, &policy);
    if (!request)
        return false;
    if (policy.cap == CAP_NONE && body_tests_limit(scene, unit_scope(scene->unit, node))) {
        policy.cap = CAP_COUNT;
        policy.notes.items[0].text = STR("cap: the function tests a count of its own");
    }
    climb_add(climb, FORM_RECURSION, node->span, request->token, climb->target->chain.first,
              policy);
    return true;
}

static void try_class_rule(Climb *climb, const Node *class) {
    if (class->kind != NODE_CLASS || !climb->raises || !climb_first_visit(climb, class->span.first))
        return;
    EACH_CHILD (statement, class) {
        Sites sites = statement->kind == NODE_STATEMENT
                          ? summary_sites_in(climb->scene->unit->summary, statement->span)
                          : (Sites){0};
        Policy policy;
        if (find_library_call(climb->scene, USE_CLASS, sites, (Str){0}, &policy)) {
            climb_add(climb, FORM_DECORATOR, class->span, statement->span.first,
                      climb->target->chain.first, policy);
            return;
        }
    }
}

void try_function(Climb *climb, const Node *node) {
    if (!climb_first_visit(climb, node->name))
        return;
    Sites self_calls = find_self_calls(climb->scene, unit_scope(climb->scene->unit, node));
    if (self_calls.len > MOST_SELF_CALLS)
        climb->scene->judge->gave_up = true;
    else if (self_calls.len)
        try_recursion(climb, node, self_calls);
    size_t before = climb->found->len;
    if (!span_empty(node->decorators))
        try_decorators(*climb, node);
    if (climb->found->len == before && !try_resubmit(climb, node))
        try_class_rule(climb, node->parent);
}
