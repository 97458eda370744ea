#include "facts/call.h"

// Bounds on looking back and ahead, which keep the work for most calls constant.
enum { LONGEST_CHAIN = 64, LAST_STEPS = 8, FARTHEST_BRACKET = 1024 };

uint32_t call_parenthesis(const Tokens *tokens, uint32_t name) {
    uint32_t next = name + 1;
    if (tokens->items[next].kind == TOKEN_OPEN_TYPES ||
        tokens->items[next].kind == TOKEN_OPEN_SQUARE)
        next = token_after(tokens, next);
    return tokens->items[next].kind == TOKEN_OPEN_PAREN ? next : 0;
}

// The name whose groups and trailing blocks end just before `end`.
static uint32_t step_before(const Tokens *tokens, uint32_t end) {
    for (unsigned groups = 0; end > 1 && groups < LONGEST_CHAIN; groups++) {
        const Token *last = &tokens->items[end - 1];
        if (token_is_name(last->kind))
            return end - 1;
        if (last->kind == TOKEN_QUESTION && groups == 0 && last[1].kind == TOKEN_DOT)
            end--;
        else if (token_closes(last->kind) && last->kind != TOKEN_CLOSE_HOLE &&
                 (last->kind != TOKEN_CLOSE_BRACE || last[1].kind == TOKEN_DOT))
            end = last->mate;
        else
            break;
    }
    return 0;
}

uint32_t call_name(const Tokens *tokens, uint32_t open) {
    return step_before(tokens, open);
}

static uint32_t end_within(const Tokens *tokens, uint32_t name, unsigned most_steps);

// Deep in a long chain, only the last steps are followed back to its start: those that finish what
// a builder has been told.
uint32_t call_chain_start(const Tokens *tokens, uint32_t name) {
    uint32_t first = name;
    for (unsigned steps = 0;; steps++) {
        if (steps == LONGEST_CHAIN &&
            end_within(tokens, name, 2 * LAST_STEPS) != end_within(tokens, name, LONGEST_CHAIN))
            return name;
        if (tokens->items[first - 1].kind != TOKEN_DOT)
            return first;
        uint32_t before = step_before(tokens, first - 1);
        if (!before) {
            const Token *last = &tokens->items[first - 2];
            return first > 2 && last->kind == TOKEN_CLOSE_PAREN ? last->mate : first;
        }
        first = before;
    }
}

static uint32_t end_within(const Tokens *tokens, uint32_t name, unsigned most_steps) {
    uint32_t at = name + 1;
    for (unsigned steps = 0; steps < most_steps; steps++) {
        const Token *token = &tokens->items[at];
        bool block = token->kind == TOKEN_OPEN_BRACE && token[-1].kind == TOKEN_CLOSE_PAREN;
        if (token->kind == TOKEN_DOT && token[1].kind == TOKEN_NAME)
            at += 2;
        else if (block || (token_opens(token->kind) && token->kind != TOKEN_OPEN_BRACE))
            at = token_after(tokens, at);
        else
            break;
    }
    return at;
}

uint32_t call_chain_end(const Tokens *tokens, uint32_t name) {
    return end_within(tokens, name, LONGEST_CHAIN);
}

// A lambda or a name that lies far into a list is one item of many, and no call's argument.
uint32_t call_enclosing_bracket(const Tokens *tokens, uint32_t index) {
    for (unsigned steps = 0; index > 1 && steps < FARTHEST_BRACKET; steps++) {
        const Token *before = &tokens->items[index - 1];
        if (token_opens(before->kind))
            return index - 1;
        index = token_closes(before->kind) ? before->mate : index - 1;
    }
    return 0;
}

uint32_t call_receiving(const Tokens *tokens, uint32_t first) {
    const Token *token = &tokens->items[first];
    bool trails = token[-1].kind == TOKEN_CLOSE_PAREN && token->kind == TOKEN_OPEN_BRACE;
    uint32_t open = trails ? token[-1].mate : call_enclosing_bracket(tokens, first);
    bool calls = open && tokens->items[open].kind == TOKEN_OPEN_PAREN && call_name(tokens, open);
    return calls ? open : 0;
}

uint32_t call_receiving_option(const Tokens *tokens, uint32_t first) {
    uint32_t brace = call_enclosing_bracket(tokens, first);
    return brace && tokens->items[brace].kind == TOKEN_OPEN_BRACE ? call_receiving(tokens, brace)
                                                                  : 0;
}
