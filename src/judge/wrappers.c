// Retries by a call: one that is handed the work, or a step of the work's own chain.
#include "facts/call.h"
#include "facts/flat.h"
#include "judge/climb.h"
#include "judge/helpers.h"
#include "judge/library.h"

enum { MOST_PARTIALS = 4 };

static void add_wrapper(Climb *climb, Span call, Policy policy) {
    climb_add(climb, FORM_WRAPPER, call, call.first, call.first, policy);
}

// `chain.retry(3)`, where the chain makes or holds the work.
static void try_operator(Climb *climb, const Node *node, Span chain, Span work) {
    Policy policy;
    if (judge_library(climb->scene, USE_OPERATOR, scene_view(climb->scene, node),
                      climb_text(climb, chain, work), chain.first, &policy))
        add_wrapper(climb, chain, policy);
}

// `(|| work).retry(policy)`
static void try_bracketed(Climb *climb, const Node *node, Span work) {
    const Tokens *tokens = climb->scene->unit->tokens;
    const Token *bracket = &tokens->items[work.first - 1];
    if (bracket->kind == TOKEN_OPEN_PAREN && climb_first_visit(climb, work.first - 1))
        try_operator(climb, node, (Span){work.first - 1, call_chain_end(tokens, bracket->mate)},
                     work);
}

// The call at the parenthesis `open` is handed `work`. Returns the span of the whole call.
static Span try_wrapper(Climb *climb, const Node *node, uint32_t open, Span work) {
    const Scene *scene = climb->scene;
    const Tokens *tokens = scene->unit->tokens;
    uint32_t name = call_name(tokens, open), chain_end = call_chain_end(tokens, name);
    Span call = {call_chain_start(tokens, name), token_after(tokens, open)};
    Span whole = {call.first, work.end > call.end ? work.end : call.end};
    bool as_block =
        work.first >= call.end || (scene->unit->summary->language->bare_calls &&
                                   tokens->items[work.first - 1].kind == TOKEN_AMPERSAND);
    View view = scene_view(scene, node);
    Str text = climb_text(climb, call, work);
    Policy policy;
    if ((climb_can_trigger(climb, text) &&
         judge_library(scene, USE_WRAPPER, view, text, call.first, &policy)) ||
        judge_helper(scene, view, text, as_block ? WORK_BLOCK : WORK_ARGUMENT, climb->raises,
                     &policy))
        add_wrapper(climb, whole, policy);
    else if (chain_end > whole.end)
        try_operator(climb, node, (Span){call.first, chain_end}, work);
    return whole;
}

void try_wrappers(Climb *climb, const Node *node, Span work) {
    const Tokens *tokens = climb->scene->unit->tokens;
    if (climb->scene->unit->summary->language->error_values && !climb->raises)
        return;
    for (int partials = 0; partials < MOST_PARTIALS; partials++) {
        uint32_t open = call_receiving(tokens, work.first);
        if (!open)
            try_bracketed(climb, node, work);
        if (!open || !climb_first_visit(climb, open))
            return;
        work = try_wrapper(climb, node, open, work);
        if (!scene_speaks_of(climb->scene, EVIDENCE_PARTIAL,
                             flat_name(tokens, call_name(tokens, open))))
            return;
    }
}

// A file's HTTP client may be set up to retry.
static bool client_retries(const Climb *climb, Policy *policy) {
    const Payment *payment = climb->target->payment;
    const Summary *file = climb->scene->unit->summary;
    return payment && !payment->sdk && !payment->next &&
           find_library_call(climb->scene, USE_CLIENT, summary_sites_in(file, file->root->span),
                             (Str){0}, policy);
}

void try_call(Climb *climb, const Node *node) {
    const Scene *scene = climb->scene;
    const Target *target = climb->target;
    const Tokens *tokens = scene->unit->tokens;
    uint32_t name = target->chain.end - 1, open = call_parenthesis(tokens, name);
    Span call = {target->chain.first, open ? token_after(tokens, open) : name + 1};
    Span chain = {call.first, call_chain_end(tokens, name)};
    Policy policy;
    if (target->hands_url) {
        if (judge_helper(scene, scene_view(scene, node), climb_text(climb, call, (Span){0}),
                         WORK_REQUEST, true, &policy))
            add_wrapper(climb, chain, policy);
    } else if (client_retries(climb, &policy)) {
        add_wrapper(climb, chain, policy);
    } else if (scene_speaks_of(scene, EVIDENCE_FORWARDS, flat_name(tokens, name))) {
        try_operator(climb, node, chain, (Span){0});
    } else if (!target->payment || !target->payment->next || chain.end > call.end) {
        try_operator(climb, node, chain, call_arguments(tokens, open));
    }
}
