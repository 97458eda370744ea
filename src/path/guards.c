#include "path/guards.h"

enum { LONGEST = 400 }; // tokens of an expression, which each guarded part scans

// `chosen if condition else other`, from the token after `if`.
static Span until_else(const Tokens *tokens, uint32_t first, uint32_t end) {
    for (uint32_t at = first; at < end; at = token_after(tokens, at))
        if (tokens->items[at].kind == TOKEN_ELSE)
            return (Span){first, at};
    return (Span){0};
}

static Guard trailing_guard(const Tokens *tokens, Span span, uint32_t token) {
    for (uint32_t at = span.first; at < span.end; at = token_after(tokens, at)) {
        Span condition =
            tokens->items[at].kind == TOKEN_IF ? until_else(tokens, at + 1, span.end) : (Span){0};
        if (!span_empty(condition))
            return span_holds(condition, token) ? (Guard){0} : (Guard){condition, token < at};
    }
    return (Guard){0};
}

static Guard leading_guard(const Unit *unit, Span span, uint32_t token) {
    const Tokens *tokens = unit->tokens;
    Guard guard = {0}, outside = {0};
    bool in_ternary = false;
    for (uint32_t at = span.first, start = at; at < token;) {
        TokenKind kind = tokens->items[at].kind;
        bool enters = token_opens(kind) && tokens->items[at].mate > token;
        if (enters || kind == TOKEN_COMMA) {
            outside = guard = enters ? guard : outside;
            in_ternary = false;
            start = at + 1;
        } else if (kind == TOKEN_QUESTION && !unit->summary->language->error_values) {
            guard = (Guard){{start, at}, true};
            in_ternary = true;
        } else if (kind == TOKEN_COLON) {
            guard.holds &= !in_ternary;
            start = at + 1;
        } else if (!in_ternary &&
                   (kind == TOKEN_AND || kind == TOKEN_OR || kind == TOKEN_COALESCE)) {
            guard = (Guard){{start, at}, kind == TOKEN_AND};
        }
        at = enters ? at + 1 : token_after(tokens, at);
    }
    return guard;
}

Guard guard_of(const Unit *unit, Span span, uint32_t token) {
    if (!span_holds(span, token) || span.end - span.first > LONGEST)
        return (Guard){0};
    Guard guard = unit->summary->language->grammar.suites
                      ? trailing_guard(unit->tokens, span, token)
                      : (Guard){0};
    return span_empty(guard.condition) ? leading_guard(unit, span, token) : guard;
}
