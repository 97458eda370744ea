// Deadlines that are set outside a construct, and cut it short from there.
#include "facts/call.h"
#include "facts/flat.h"
#include "facts/phrase.h"
#include "path/questions.h"

typedef struct {
    const Unit *unit;
    uint32_t token; // 0 if there is none
} Deadline;

static bool says(const WatchedCode *code, Evidence evidence, const Node *node, Span span) {
    return code_speaks_of(code, evidence,
                          flatten(code_arena(code), code->unit->tokens, node, span, FLAT_VALUE));
}

static bool call_is_timed(const WatchedCode *code, uint32_t open) {
    const Tokens *tokens = code->unit->tokens;
    uint32_t name = open ? call_name(tokens, open) : 0;
    return name &&
           says(code, EVIDENCE_TIMED_BLOCK, NULL, (Span){call_chain_start(tokens, name), name + 1});
}

// `with timeout(60):`, or a lambda that is handed to `withTimeout`.
static bool is_timed_block(const WatchedCode *code, const Node *node) {
    const Tokens *tokens = code->unit->tokens;
    if (node->embedded)
        return call_is_timed(code, call_receiving(tokens, node->span.first));
    uint32_t open = node->head.first;
    while (open < node->head.end && tokens->items[open].kind != TOKEN_OPEN_PAREN)
        open++;
    return node->kind == NODE_BLOCK && open < node->head.end && call_is_timed(code, open);
}

static bool uses_name(const Tokens *tokens, Span span, Str name) {
    for (uint32_t at = span.first; at < span.end; at++)
        if (tokens->items[at].kind == TOKEN_NAME && str_eq(token_text(tokens, at), name))
            return true;
    return false;
}

// The token of the context, token or signal that a statement sets to expire; else 0.
static uint32_t timed_name(const WatchedCode *code, const Node *statement) {
    if (statement->kind != NODE_STATEMENT)
        return 0;
    if (says(code, EVIDENCE_TIMED_TOKEN, statement, statement->value))
        return span_empty(statement->target) ? statement->value.first : statement->target.first;
    // `setTimeout(() => controller.abort(), ms)`
    const Node *body = statement->child ? statement->child->child : NULL;
    return body && says(code, EVIDENCE_SETS_TIMEOUT, statement, statement->value)
               ? body->value.first
               : 0;
}

static bool sets_anew(const WatchedCode *code, const Node *node, Str name) {
    if (node->kind == NODE_STATEMENT && uses_name(code->unit->tokens, node->target, name))
        return true;
    EACH_CHILD (child, node)
        if (sets_anew(code, child, name))
            return true;
    return false;
}

// Around `inner`, within its function. Once a context has expired, no request that is given it is
// sent; so one counts if `user` names it.
static Deadline find_around(const WatchedCode *code, const Node *inner, Span user,
                            bool blocks_count) {
    const Tokens *tokens = code->unit->tokens;
    for (const Node *node = inner; node->parent && !(node->kind == NODE_FUNCTION && node->name);
         node = node->parent) {
        if (blocks_count && is_timed_block(code, node))
            return (Deadline){code->unit, node->span.first};
        for (const Node *before = node->parent->child; before != node; before = before->next) {
            uint32_t name = timed_name(code, before);
            if (name && uses_name(tokens, user, token_text(tokens, name)) &&
                !sets_anew(code, inner, token_text(tokens, name)))
                return (Deadline){code->unit, before->span.first};
        }
    }
    return (Deadline){0};
}

bool read_deadline(const Survey *survey, Policy *policy) {
    const Graph *graph = survey->graph;
    Deadline deadline = find_around(graph->code, graph->construct, graph->construct->span, true);
    if (!deadline.token)
        return false;
    *policy = (Policy){.cap = CAP_TIME, .attempts = ATTEMPTS_UNKNOWN};
    policy_note(&(WatchedCode){.judge = graph->code->judge, .unit = deadline.unit}, policy,
                deadline.token, "cap: this deadline covers all the attempts");
    return true;
}
