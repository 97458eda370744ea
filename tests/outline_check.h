// What tokens and outlines promise for any input, for property tests and fuzzers.
#ifndef TESTS_OUTLINE_CHECK_H
#define TESTS_OUTLINE_CHECK_H

#include "outline/outline.h"

// Each returns the promise that is broken, or NULL.

static inline const char *tokens_fault(const Tokens *tokens) {
    const Token *items = tokens->items;
    if (items[0].kind != TOKEN_END || items[tokens->len].kind != TOKEN_EOF)
        return "tokens lack a sentinel";
    for (uint32_t index = 1; index < tokens->len; index++) {
        const Token *token = &items[index];
        if ((size_t)token->start + token->len > tokens->text.len || token->start < token[-1].start)
            return "a token is outside the text, or out of order";
        if (token_opens(token->kind) &&
            (token->mate <= index || token->mate >= tokens->len ||
             items[token->mate].mate != index || items[token->mate].kind != token->kind + 1))
            return "an opener has no closer";
        if (token_closes(token->kind) && items[token->mate].mate != index)
            return "a closer has no opener";
    }
    for (size_t i = 0; i < tokens->comments.len; i++)
        if ((size_t)tokens->comments.items[i].start + tokens->comments.items[i].len >
            tokens->text.len)
            return "a comment is outside the text";
    return NULL;
}

static inline bool span_is_whole(const Tokens *tokens, Span span) {
    uint32_t index = span.first;
    while (index < span.end && index < tokens->len && !token_closes(tokens->items[index].kind))
        index = token_after(tokens, index);
    return index == span.end;
}

static inline const char *node_fault(const Tokens *tokens, const Node *node) {
    const Span spans[] = {node->span, node->head, node->target, node->value, node->type};
    for (size_t i = 0; i < COUNT_OF(spans); i++)
        if (!span_is_whole(tokens, spans[i]))
            return "a span is reversed, or cuts a group";
    if (node->name >= tokens->len || (node->embedded && span_empty(node->span)))
        return "a name is no token, or an embedded node is empty";
    const Node *previous = NULL;
    EACH_CHILD (child, node) {
        if (child->parent != node || child->span.end > node->span.end)
            return "a child is outside its parent";
        if (previous && child->embedded &&
            (!previous->embedded || previous->span.end > child->span.first))
            return "embedded children are not first and in order";
        const char *fault = node_fault(tokens, child);
        if (fault)
            return fault;
        previous = child;
    }
    return NULL;
}

// `text` must be padded.
static inline const char *outline_fault(Arena *arena, const FileType *type, Str text) {
    Lexed lexed = lex_file(arena, type, text);
    const char *fault = tokens_fault(&lexed.tokens);
    if (fault)
        return fault;
    Outline outline = outline_build(arena, type, &lexed.tokens);
    return node_fault(&lexed.tokens, outline.root);
}

#endif
