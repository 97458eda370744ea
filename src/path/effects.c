// What a call other than the target does to the paths that pass it.
#include "facts/call.h"
#include "facts/phrase.h"
#include "path/habits.h"
#include "path/limits.h"
#include "path/loops.h"
#include "path/waits.h"
#include "path/walk.h"

typedef struct {
    uint8_t marks;
    WaitKind wait;
} Effects;

static bool discards_result(const WatchedCode *code, const Node *node) {
    return node->kind == NODE_STATEMENT &&
           (span_empty(node->target) || str_eq(node_text(code, node, node->target), STR("_")));
}

static Effects find_effects(Walk *walk, const Node *node, const Site *site) {
    const WatchedCode *code = walk->code;
    const Tokens *tokens = code->unit->tokens;
    View view = {site->scope, code->frames};
    Str chain = phrase_bare_chain(code_arena(code), site->text),
        call = site_call_text(code->judge, code->unit, site);
    Effects effects = {0};
    Meanings callees = resolve_callees(code_inquiry(code), site->scope, site->text);
    if (code_speaks_of(code, EVIDENCE_PERSON, chain) ||
        (callees.len && makes_call(code_inquiry(code), callees.items[0], QUESTION_ASKS_PERSON)))
        effects.marks |= MARK_PERSON;
    if (code_speaks_of(code, EVIDENCE_TOOL_RUN, chain))
        effects.marks |= MARK_PROGRESS;
    if (code_speaks_of(code, EVIDENCE_NEW_INPUT, chain) && !mentions_answer(&walk->roles, call) &&
        !code_speaks_of(code, EVIDENCE_DELAY, chain) && !discards_result(code, node) &&
        !header_speaks_of(code, walk->construct, EVIDENCE_ATTEMPT))
        effects.marks |= MARK_FRESH;
    if (code_speaks_of(code, EVIDENCE_CHANGES_MODEL, chain) &&
        !header_speaks_of(code, walk->construct, EVIDENCE_ATTEMPT))
        effects.marks |= MARK_FRESH;
    bool passes_error = code->unit->summary->language->error_values &&
                        tokens->items[call_chain_end(tokens, site->token)].kind == TOKEN_QUESTION;
    if (walk->scrutiny >= SCRUTINY_CALLEES && node->kind == NODE_STATEMENT &&
        may_give_up(&walk->roles, view, call, passes_error))
        effects.marks |= MARK_BOUNDED;
    if (walk->scrutiny == SCRUTINY_DOUBTS && passes_error &&
        code_speaks_of(code, EVIDENCE_USES_UP, chain))
        effects.marks |= MARK_BOUNDED;
    if (!walk->inner_retries)
        effects.wait = wait_of_call(&walk->roles, view, call, &walk->wait_sources);
    return effects;
}

void walk_effects(Walk *walk, const Node *node, const Site *site, States states) {
    Effects *effects = map_get(&walk->effects, site, 0);
    if (!effects) {
        effects = NEW(code_arena(walk->code), Effects);
        *effects = find_effects(walk, node, site);
        *map_slot(code_arena(walk->code), &walk->effects, site, 0) = effects;
    }
    EACH (state, states) {
        if (state->phase == PHASE_BEFORE)
            continue;
        state->marks |= effects->marks;
        if (effects->wait > state->wait) {
            state->wait = (uint8_t)effects->wait;
            state->note.wait = site->token;
        }
    }
}
