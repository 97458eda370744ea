// Deadlines that are set outside a construct, and cut it short from there.
#include "facts/call.h"
#include "facts/flat.h"
#include "facts/phrase.h"
#include "path/verdict.h"

enum { FARTHEST = 400 }; // tokens from a timed context to the construct

// `with timeout(60):`, or a lambda that is handed to `withTimeout`.
static bool is_timed_block(const WatchedCode *code, const Node *node) {
    const Tokens *tokens = code->unit->tokens;
    uint32_t open = node->embedded ? call_receiving(tokens, node->span.first) : 0;
    Str head = node->kind == NODE_BLOCK ? node_text(code, node, node->head) : (Str){0};
    return code_speaks_of(code, EVIDENCE_TIMED_BLOCK,
                          open ? flat_name(tokens, call_name(tokens, open))
                               : phrase_next_name(&head));
}

static bool uses_name(const Tokens *tokens, Span span, Str name) {
    for (uint32_t at = span.first; at < span.end; at++)
        if (tokens->items[at].kind == TOKEN_NAME && str_eq(token_text(tokens, at), name))
            return true;
    return false;
}

// Once a context or token has expired, no request that is given it is sent.
static bool times_token_of(const Walk *walk, const Node *statement) {
    const WatchedCode *code = walk->code;
    Str value = node_text(code, statement, statement->value);
    if (!code_speaks_of(code, EVIDENCE_TIMED_TOKEN, value))
        return false;
    Str names =
        span_empty(statement->target) ? value : node_text(code, statement, statement->target);
    Str name = phrase_next_name(&names);
    name = str_cut(&name, '.');
    return !role_named(&walk->roles, name) &&
           uses_name(code->unit->tokens, walk->construct->span, name);
}

static const Node *find_deadline(const Walk *walk) {
    const WatchedCode *code = walk->code;
    const Node *construct = walk->construct;
    for (const Node *node = construct; node && !(node->kind == NODE_FUNCTION && node->name);
         node = node->parent)
        if (is_timed_block(code, node))
            return node;
    uint32_t first = construct->span.first;
    Sites before = summary_sites_in(code->unit->summary,
                                    (Span){first > FARTHEST ? first - FARTHEST : 0, first});
    EACH (site, before) {
        const Node *statement = code->unit->owners[site->token];
        if (statement->kind == NODE_STATEMENT && span_holds(statement->parent->span, first) &&
            times_token_of(walk, statement))
            return statement;
    }
    return NULL;
}

bool read_deadline(const Walk *walk, Policy *policy) {
    const Node *deadline = find_deadline(walk);
    if (!deadline)
        return false;
    *policy = (Policy){.cap = CAP_TIME, .attempts = ATTEMPTS_UNKNOWN};
    policy_note(walk->code, policy, deadline->span.first,
                "cap: this deadline covers all the attempts");
    return true;
}
