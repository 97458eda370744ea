// What stands before a statement: labels, decorators and modifiers.
#include "outline/parser.h"

// From a decorator's first name to its end: a path, maybe called.
static uint32_t decorator_end(const Tokens *tokens, uint32_t index) {
    const Token *items = tokens->items;
    if (items[index].kind == TOKEN_END || ends_block(items[index].kind))
        return index;
    for (index = token_after(tokens, index);;) {
        TokenKind kind = items[index].kind;
        if ((kind == TOKEN_DOT || kind == TOKEN_COLON) && items[index + 1].kind == TOKEN_NAME)
            index += 2;
        else if ((kind == TOKEN_OPEN_PAREN && !items[index].starts_line) ||
                 kind == TOKEN_OPEN_TYPES)
            index = token_after(tokens, index);
        else
            return index;
    }
}

Span outline_next_decorator(const Tokens *tokens, Span *rest) {
    const Token *items = tokens->items;
    uint32_t first = rest->first;
    // A name before a colon says what the decorator is for.
    while (first < rest->end &&
           ((items[first].kind != TOKEN_NAME && items[first].kind != TOKEN_SELF) ||
            items[first + 1].kind == TOKEN_COLON))
        first = items[first].kind == TOKEN_OPEN_SQUARE ? first + 1 : token_after(tokens, first);
    if (first >= rest->end) {
        rest->first = rest->end;
        return (Span){0};
    }
    Span decorator = {first, decorator_end(tokens, first)};
    rest->first = decorator.end;
    return decorator;
}

// Past one decorator, or `index` if none starts there.
static uint32_t skip_decorator(const Parser *parser, uint32_t index) {
    if (kind_at(parser, index) == TOKEN_OPEN_SQUARE && parser->grammar->square_attributes)
        return after(parser, index);
    if (kind_at(parser, index) != TOKEN_AT)
        return index;
    if (kind_at(parser, index + 1) == TOKEN_OPEN_SQUARE)
        return after(parser, index + 1);
    return decorator_end(parser->outline.tokens, index + 1);
}

uint32_t skip_decorators(const Parser *parser, uint32_t index) {
    for (uint32_t next = 0; (next = skip_decorator(parser, index)) != index;)
        index = next;
    return index;
}

static bool is_modifier(const Parser *parser, uint32_t index) {
    TokenKind kind = kind_at(parser, index);

    TokenKind next = kind_at(parser, index + 1);
    switch (kind) {
    case TOKEN_MODIFIER:
        return true;
    case TOKEN_EXPORT:
        return role_at(parser, index) == ROLE_DEFAULT ||
               (next != TOKEN_OPEN_BRACE && next != TOKEN_STAR);
    case TOKEN_NAME:
        return role_at(parser, index) == ROLE_DEFAULT &&
               (next == TOKEN_NAME || next == TOKEN_MODIFIER || next == TOKEN_OPEN_TYPES);
    case TOKEN_AWAIT:
        return next == TOKEN_FOR || next == TOKEN_WITH || next == TOKEN_IMPORT ||
               next == TOKEN_DECLARE;
    case TOKEN_DECLARE:
        return next == TOKEN_FUNCTION || next == TOKEN_CLASS ||
               (next == TOKEN_MODIFIER && kind_at(parser, index + 2) == TOKEN_FUNCTION);
    case TOKEN_FUNCTION:
        return next == TOKEN_INTERFACE;
    case TOKEN_IMPORT: // `using Type name = …`
        return parser->grammar->types == TYPES_FIRST &&
               (next == TOKEN_DECLARE || name_after_type(parser, index + 1));
    default:
        return false;
    }
}

static void take_modifier(Parser *parser, Prefix *prefix) {
    uint32_t index = parser->at++;
    if (role_at(parser, index) == ROLE_PARTIAL)
        prefix->flags |= NODE_EXTENDS;
    if (kind_at(parser, index) == TOKEN_EXPORT &&
        (role_at(parser, index) == ROLE_DEFAULT || accept_token(parser, TOKEN_ASSIGN)))
        prefix->flags |= NODE_DEFAULT_EXPORT;
}

static void take_decorator(Parser *parser, Prefix *prefix, uint32_t end) {
    if (role_at(parser, parser->at) > prefix->test_only)
        prefix->test_only = role_at(parser, parser->at);
    if (span_empty(prefix->decorators))
        prefix->decorators.first = parser->at;
    prefix->decorators.end = end;
    prefix->first = parser->at = skip_ends(parser, end);
}

void parse_prefix(Parser *parser, Prefix *prefix) {
    for (;;) {
        uint32_t end = skip_decorator(parser, parser->at);
        if (end != parser->at)
            take_decorator(parser, prefix, end);
        else if (is_modifier(parser, parser->at))
            take_modifier(parser, prefix);
        else
            return;
    }
}

Node *node_open_prefixed(Parser *parser, Node *parent, NodeKind kind, const Prefix *prefix) {
    Node *node = node_open(parser, parent, kind, prefix->first);
    node->flags = kind == NODE_CLASS ? prefix->flags : prefix->flags & (uint16_t)~NODE_EXTENDS;
    node->decorators = prefix->decorators;
    if (!span_empty(node->decorators))
        scan_groups(parser, node, node->decorators);
    return node;
}
