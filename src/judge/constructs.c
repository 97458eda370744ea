// From each target outwards: the calls that are handed it, the loops around it, and its function.
#include "facts/call.h"
#include "facts/flat.h"
#include "facts/phrase.h"
#include "judge/changes.h"
#include "judge/helpers.h"
#include "judge/library.h"
#include "judge/verdict.h"
#include "link/spread.h"

enum { MOST_LEVELS = 12 };

typedef struct {
    const Scene *scene;
    const Target *target;
    bool raises; // a failure gets this far as an exception
    Constructs *found;
    Table *visited; // by token: a construct that starts there has been judged
} Climb;

static bool first_visit(Climb *climb, uint32_t token) {
    Arena *arena = scene_arena(climb->scene);
    void **slot = table_slot(arena, climb->visited,
                             str_copy(arena, (Str){(const char *)&token, sizeof token}));
    bool first = !*slot;
    *slot = climb->visited;
    return first;
}

static void add(Climb *climb, RetryForm form, Span span, uint32_t anchor, uint32_t call,
                Policy policy) {
    Targets from_here =
        targets_in(climb->scene->targets, (Span){climb->target->chain.end - 1, span.end});
    bool listed = from_here.len && from_here.items[0].chain.end == climb->target->chain.end;
    PUSH(scene_arena(climb->scene), climb->found,
         (Construct){form, span, anchor, call, listed ? from_here : (Targets){climb->target, 1},
                     policy});
}

static Str text_of(const Climb *climb, Span span, Span work) {
    return flatten_without(scene_arena(climb->scene), climb->scene->unit->tokens, span, work);
}

// A library retries on an exception, unless it is told to look at the result.
static bool can_trigger(const Climb *climb, Str use) {
    return climb->raises || scene_speaks_of(climb->scene, EVIDENCE_RETRIES_ON_RESULT, use);
}

// `chain.retry(3)`, where the chain makes or holds the work.
static void try_operator(Climb *climb, const Node *node, Span chain, Span work) {
    Policy policy;
    if (judge_library(climb->scene, USE_OPERATOR, scene_view(climb->scene, node),
                      text_of(climb, chain, work), chain.first, &policy))
        add(climb, FORM_WRAPPER, chain, chain.first, chain.first, policy);
}

// Work at `work` that a call may be handed. Returns whether it may go on to an outer call.
static bool try_wrapper(Climb *climb, const Node *node, Span *work) {
    const Scene *scene = climb->scene;
    const Tokens *tokens = scene->unit->tokens;
    uint32_t open = call_receiving(tokens, work->first), name = call_name(tokens, open);
    if (!open) { // `(|| work).retry(policy)`
        uint32_t bracket = work->first - 1;
        if (tokens->items[bracket].kind == TOKEN_OPEN_PAREN && first_visit(climb, bracket))
            try_operator(climb, node,
                         (Span){bracket, call_chain_end(tokens, tokens->items[bracket].mate)},
                         *work);
        return false;
    }
    bool trails = work->first > tokens->items[open].mate;
    Span call = {call_chain_start(tokens, name), tokens->items[open].mate + 1};
    Span whole = {call.first, trails ? work->end : call.end};
    if (!first_visit(climb, open))
        return false;
    View view = scene_view(scene, node);
    Str text = text_of(climb, call, *work);
    Policy policy;
    const Language *language = scene->unit->summary->language;
    if (language->error_values && !climb->raises)
        return false;
    trails |= language->bare_calls && tokens->items[work->first - 1].kind == TOKEN_AMPERSAND;
    if ((can_trigger(climb, text) &&
         judge_library(scene, USE_WRAPPER, view, text, call.first, &policy)) ||
        judge_helper(scene, view, text, trails ? WORK_BLOCK : WORK_ARGUMENT, climb->raises,
                     &policy))
        add(climb, FORM_WRAPPER, whole, call.first, call.first, policy);
    else if (call_chain_end(tokens, name) > whole.end)
        try_operator(climb, node, (Span){call.first, call_chain_end(tokens, name)}, *work);
    *work = whole;
    return scene_speaks_of(scene, EVIDENCE_PARTIAL, flat_name(tokens, name));
}

static void try_wrappers(Climb *climb, const Node *node, Span work) {
    for (int level = 0; level < MOST_LEVELS && try_wrapper(climb, node, &work); level++) {
    }
}

static Span site_call(const Scene *scene, const Site *site) {
    const Tokens *tokens = scene->unit->tokens;
    return (Span){call_chain_start(tokens, site->token), call_chain_end(tokens, site->token)};
}

// A call among `sites` that is this use of a library; `context` follows its text.
static bool find_library_call(Climb *climb, RetryUse use, Sites sites, Str context, Span *call,
                              Policy *policy) {
    const Scene *scene = climb->scene;
    if (!library_has_use(scene, use))
        return false;
    EACH (site, sites) {
        if (site->reference || !may_be_library(scene, use, site->text))
            continue;
        *call = site_call(scene, site);
        Str text = CONCAT(scene_arena(scene), text_of(climb, *call, (Span){0}), context);
        if (judge_library(scene, use, (View){site->scope, scene->frames}, text, call->first,
                          policy))
            return true;
    }
    return false;
}

// Retries that belong to the call itself: its client's, or those of the function it hands a URL.
static void try_call(Climb *climb, const Node *node) {
    const Scene *scene = climb->scene;
    const Target *target = climb->target;
    const Tokens *tokens = scene->unit->tokens;
    uint32_t name = target->chain.end - 1, open = call_parenthesis(tokens, name);
    Span chain = {target->chain.first, call_chain_end(tokens, name)}, setup;
    Policy policy;
    bool is_request = target->payment ? !target->payment->sdk && !target->payment->next : false;
    if (target->hands_url) {
        Str call = text_of(climb, (Span){chain.first, open ? token_after(tokens, open) : name + 1},
                           (Span){0});
        if (judge_helper(scene, scene_view(scene, node), call, WORK_REQUEST, true, &policy))
            add(climb, FORM_WRAPPER, chain, chain.first, chain.first, policy);
    } else if (is_request && scene->targets.len < MOST_LEVELS * MOST_LEVELS &&
               find_library_call(
                   climb, USE_CLIENT,
                   summary_sites_in(scene->unit->summary, scene->unit->summary->root->span),
                   (Str){0}, &setup, &policy)) {
        PUSH(scene_arena(scene), &policy.extents, unit_extent(scene->unit, setup));
        add(climb, FORM_WRAPPER, chain, chain.first, chain.first, policy);
    } else if (scene_speaks_of(scene, EVIDENCE_FORWARDS, flat_name(tokens, name))) {
        try_operator(climb, node, chain, (Span){0});
    } else if (!target->payment || !target->payment->next ||
               chain.end > token_after(tokens, name + 1)) {
        try_operator(climb, node, chain, call_arguments(tokens, open));
    }
}

static bool holds_retry(const Node *node) {
    EACH_CHILD (child, node)
        if (child->kind == NODE_RETRY ||
            (child->kind != NODE_FUNCTION && child->kind != NODE_TRY && holds_retry(child)))
            return true;
    return false;
}

static void try_written(Climb *climb, const Scene *scene, const Node *node, Sites self_calls) {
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
    if (!first_visit(climb, node->span.first))
        return;
    bool iterates = node->kind == NODE_LOOP && node->loop == LOOP_EACH;
    if (iterates && judge_library(scene, USE_ITERATOR, scene_view(scene, node),
                                  text_of(climb, node->head, (Span){0}), node->head.first, &policy))
        add(climb, FORM_LOOP, node->span, node->span.first, climb->target->chain.first, policy);
    else
        try_written(climb, scene, node, (Sites){0});
}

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
        Meanings object = resolve_chain(&scene->judge->inquiry, site->scope, receiver);
        bool on_self = !receiver.len || str_eq(receiver, STR("self")) ||
                       str_eq(receiver, function->parent->name) ||
                       (object.len && object.items[0]->flags & NODE_RECEIVER &&
                        object.items[0]->kind == SYMBOL_PARAMETER);
        Meanings meanings = resolve_chain(&scene->judge->inquiry, site->scope, site->text);
        if (on_self && meanings_hold(&meanings, function) &&
            (!function->file->language->overloads ||
             means_this_overload(scene, site, function, meanings)))
            PUSH(scene_arena(scene), &calls, *site);
    }
    return (Sites){calls.items, calls.len};
}

static bool is_among(Sites sites, const Target *target) {
    EACH (site, sites)
        if (site->token == target->chain.end - 1)
            return true;
    return false;
}

static void try_recursion(Climb *climb, const Node *node, Sites self_calls) {
    Scene scene = *climb->scene;
    VEC(Target) others = {0};
    Targets inside = targets_in(scene.targets, node->span);
    // Neither the self-call, nor the work that it passes on, is a call of the target.
    EACH (target, inside) {
        uint32_t open =
            target->reference ? call_receiving(scene.unit->tokens, target->chain.first) : 0;
        Target receiver = {.chain = {0, call_name(scene.unit->tokens, open) + 1}};
        if (!is_among(self_calls, target) && !is_among(self_calls, &receiver))
            PUSH(scene_arena(&scene), &others, *target);
    }
    scene.targets = (Targets){others.items, others.len};
    if (others.len)
        try_written(climb, &scene, node, self_calls);
}

static void try_decorators(Climb *climb, const Node *node) {
    const Scene *scene = climb->scene;
    const Symbol *function = unit_scope(scene->unit, node);
    View view = {function->parent, scene->frames};
    Span rest = node->decorators, whole = {rest.first, node->span.end};
    bool raised = climb->raises;
    Targets inside = targets_in(scene->targets, node->span);
    EACH (target, inside)
        climb->raises |=
            (target->raises && !target->swallowed) || function->last_throw > target->chain.first;
    for (Span span; !span_empty(span = outline_next_decorator(scene->unit->tokens, &rest));) {
        Str text = text_of(climb, span, (Span){0});
        Policy policy;
        if ((can_trigger(climb, text) &&
             judge_library(scene, USE_DECORATOR, view, text, span.first, &policy)) ||
            judge_helper(scene, view, text, WORK_DECORATED, climb->raises, &policy))
            add(climb, FORM_DECORATOR, whole, span.first, climb->target->chain.first, policy);
    }
    climb->raises = raised;
}

// A job that its framework runs again: on the function's own request, or by a rule of its class.
static void try_job(Climb *climb, const Node *node) {
    const Scene *scene = climb->scene;
    const Summary *summary = scene->unit->summary;
    Str decorators =
        CONCAT(scene_arena(scene), STR("["), text_of(climb, node->decorators, (Span){0}), STR("]"));
    Span after = {climb->target->chain.end, node->span.end}, call;
    Policy policy;
    if (find_library_call(climb, USE_RESUBMIT, summary_sites_in(summary, after), decorators, &call,
                          &policy)) {
        add(climb, FORM_RECURSION, node->span, call.first, climb->target->chain.first, policy);
        return;
    }
    const Node *class = node->parent;
    if (class->kind != NODE_CLASS || !climb->raises || !first_visit(climb, class->span.first))
        return;
    EACH_CHILD (statement, class) {
        if (statement->kind == NODE_STATEMENT &&
            find_library_call(climb, USE_CLASS, summary_sites_in(summary, statement->span),
                              (Str){0}, &call, &policy)) {
            add(climb, FORM_DECORATOR, class->span, call.first, climb->target->chain.first, policy);
            return;
        }
    }
}

static void try_function(Climb *climb, const Node *node) {
    if (!first_visit(climb, node->name))
        return;
    Sites self_calls = find_self_calls(climb->scene, unit_scope(climb->scene->unit, node));
    if (self_calls.len)
        try_recursion(climb, node, self_calls);
    size_t before = climb->found->len;
    if (!span_empty(node->decorators))
        try_decorators(climb, node);
    if (climb->found->len == before)
        try_job(climb, node);
}

// Returns whether the lambda runs as part of the code around it.
static bool try_lambda(Climb *climb, const Node *node) {
    const Symbol *lambda = unit_scope(climb->scene->unit, node);
    climb->raises |= lambda->last_throw > climb->target->chain.first;
    try_wrappers(climb, node->parent, node->span);
    climb->raises &= !lambda->swallowed;
    return lambda_runs_in_place(&climb->scene->judge->inquiry, lambda);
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
    if (target->payment && target->payment->only_names)
        return;
    bool in_service = false;
    for (int levels = 0; node && levels < MOST_LEVELS; node = node->parent) {
        if (node->kind == NODE_FUNCTION && node->name) {
            try_function(climb, node);
            return;
        }
        // To restart a service is not to send its last request again.
        if (node->kind == NODE_FUNCTION && (in_service || !try_lambda(climb, node)))
            return;
        if (node->kind == NODE_LOOP ||
            (node->kind == NODE_TRY && climb->scene->unit->summary->language->bare_calls &&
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
        if (!target->payment || !target->payment->only_names)
            PUSH(scene_arena(scene), &calls, *target);
    Scene of_calls = *scene;
    of_calls.targets = (Targets){calls.items, calls.len};
    Table visited = {0};
    EACH (target, scene->targets)
        climb_from(
            &(Climb){&of_calls, target, target->raises && !target->swallowed, &found, &visited});
    return found;
}
