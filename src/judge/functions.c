// Retries of a whole function: by itself, by a decorator, or by the framework that runs it.
#include "facts/call.h"
#include "judge/helpers.h"
#include "judge/library.h"
#include "judge/search.h"

enum { MOST_SELF_CALLS = 256 };

static size_t count_parameters(const Symbol *function) {
    size_t count = 0;
    for (const Symbol *parameter = function->parameter; parameter; parameter = parameter->parameter)
        count++;
    return count;
}

// With overloads, a call means this function only if no other takes as many arguments.
static bool means_this_overload(const WatchedCode *code, const Site *site, const Symbol *function,
                                Meanings all) {
    const Tokens *tokens = code->unit->tokens;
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

static Sites find_self_calls(const WatchedCode *code, const Symbol *function) {
    VEC(Site) calls = {0};
    Sites sites = summary_sites_in(function->file, function->span);
    EACH (site, sites) {
        Str receiver = str_before_last(site->text, '.');
        if (site->reference || !str_eq(site_name(site), function->name))
            continue;
        Meanings object = resolve_chain(code_inquiry(code), site->scope, receiver);
        bool on_self = !receiver.len || str_eq(receiver, STR("self")) ||
                       str_eq(receiver, function->parent->name) ||
                       (object.len && object.items[0]->flags & NODE_RECEIVER &&
                        object.items[0]->kind == SYMBOL_PARAMETER);
        Meanings meanings = resolve_chain(code_inquiry(code), site->scope, site->text);
        if (on_self && meanings_hold(&meanings, function) &&
            (!function->file->language->overloads ||
             means_this_overload(code, site, function, meanings)))
            PUSH(code_arena(code), &calls, *site);
    }
    return (Sites){calls.items, calls.len};
}

static bool is_among(Sites sites, uint32_t token) {
    EACH (site, sites)
        if (site->token == token)
            return true;
    return false;
}

static void try_recursion(OutwardSearch *search, const Node *node, Sites self_calls) {
    WatchedCode code = *search->code;
    const Tokens *tokens = code.unit->tokens;
    VEC(Target) others = {0};
    Targets inside = targets_in(code.targets, node->span);
    // Neither the self-call, nor the work that it passes on, is a call of the target.
    EACH (target, inside) {
        uint32_t receiver =
            target->reference ? call_name(tokens, call_receiving(tokens, target->chain.first)) : 0;
        if (!is_among(self_calls, target->chain.end - 1) && !is_among(self_calls, receiver))
            PUSH(code_arena(&code), &others, *target);
    }
    code.targets = (Targets){others.items, others.len};
    if (others.len)
        try_written(search, &code, node, self_calls);
}

static void try_decorators(OutwardSearch here, const Node *node) {
    OutwardSearch *search = &here;
    const WatchedCode *code = search->code;
    const Symbol *function = unit_scope(code->unit, node);
    View view = {function->parent, code->frames};
    Span rest = node->decorators, whole = {rest.first, node->span.end};
    Targets inside = targets_in(code->targets, node->span);
    EACH (target, inside)
        search->raises |=
            (target->raises && !target->swallowed) || function->last_throw > target->chain.first;
    for (Span span; !span_empty(span = outline_next_decorator(code->unit->tokens, &rest));) {
        Str text = search_text(search, span, (Span){0});
        Policy policy;
        if ((search_can_trigger(search, text) &&
             judge_library(code, USE_DECORATOR, view, text, span.first, &policy)) ||
            judge_helper(code, view, text, WORK_DECORATED, search->raises, &policy))
            search_add(search, FORM_DECORATOR, whole, span.first, search->target->chain.first,
                       policy);
    }
}

// The function asks its framework to run it again, perhaps after a test of the count.
static bool try_resubmit(OutwardSearch *search, const Node *node) {
    const WatchedCode *code = search->code;
    Str decorators = CONCAT(code_arena(code), STR("["),
                            search_text(search, node->decorators, (Span){0}), STR("]"));
    Sites later =
        summary_sites_in(code->unit->summary, (Span){search->target->chain.end, node->span.end});
    Policy policy;
    const Site *request = find_library_call(code, USE_RESUBMIT, later, decorators, &policy);
    if (!request)
        return false;
    allow_for_own_count(code, unit_scope(code->unit, node), &policy);
    search_add(search, FORM_RECURSION, node->span, request->token, search->target->chain.first,
               policy);
    return true;
}

void try_function(OutwardSearch *search, const Node *node) {
    if (!search_first_visit(search, node->name))
        return;
    Sites self_calls = find_self_calls(search->code, unit_scope(search->code->unit, node));
    if (self_calls.len > MOST_SELF_CALLS)
        search->code->judge->gave_up = true;
    else if (self_calls.len)
        try_recursion(search, node, self_calls);
    size_t before = search->found->len;
    if (!span_empty(node->decorators))
        try_decorators(*search, node);
    if (search->found->len == before && !try_resubmit(search, node))
        try_job(search, node);
}
