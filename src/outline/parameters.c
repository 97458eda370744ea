// The parameters of functions and of primary constructors.
#include "outline/parser.h"

static uint16_t flags_of_mark(const Parser *parser, uint32_t index) {
    switch (kind_at(parser, index)) {
    case TOKEN_SPREAD:
    case TOKEN_STAR:
        return NODE_VARIADIC;
    case TOKEN_POWER:
        return NODE_VARIADIC | NODE_NAMED_ONLY;
    case TOKEN_AMPERSAND: // a block, where there are no types to refer to
        return parser->grammar->types == TYPES_NONE ? NODE_NAMED_ONLY : 0;
    default:
        if (role_at(parser, index) == ROLE_VARIADIC)
            return NODE_VARIADIC;
        return role_at(parser, index) == ROLE_FIELD ? NODE_FIELD : 0;
    }
}

static bool is_mark(const Parser *parser, uint32_t index) {
    TokenKind kind = kind_at(parser, index);
    if (kind == TOKEN_STAR || kind == TOKEN_POWER)
        return parser->grammar->types != TYPES_AFTER_NAME; // where it starts a pointer's type
    return kind == TOKEN_MODIFIER || kind == TOKEN_DECLARE || kind == TOKEN_SPREAD ||
           kind == TOKEN_AMPERSAND || kind == TOKEN_IN;
}

// Returns the parameter without its decorators, modifiers and marks.
static Span take_marks(const Parser *parser, Node *node, Span span) {
    while ((span.first = skip_decorators(parser, span.first)) < span.end &&
           is_mark(parser, span.first))
        node->flags |= flags_of_mark(parser, span.first++);
    return span;
}

static void take_name_then_colon(const Parser *parser, Node *node, Span span) {
    uint32_t colon = find_kind(parser, span, TOKEN_COLON);
    if (kind_at(parser, span.first) == TOKEN_NAME || kind_at(parser, span.first) == TOKEN_SELF)
        node->name = span.first;
    if (colon == span.end)
        return;
    if (parser->grammar->types == TYPES_NONE) {
        node->flags |= NODE_NAMED_ONLY;
        node->value = (Span){colon + 1, span.end};
    } else {
        node->type = (Span){colon + 1, span.end};
    }
}

static void take_type_then_name(const Parser *parser, Node *node, Span span) {
    while (span.end > span.first && kind_at(parser, span.end - 1) == TOKEN_CLOSE_SQUARE)
        span.end = parser->tokens[span.end - 1].mate;
    if (span_empty(span) || kind_at(parser, span.end - 1) != TOKEN_NAME)
        return;
    node->name = --span.end;
    while (span.end > span.first && is_mark(parser, span.end - 1))
        node->flags |= flags_of_mark(parser, --span.end);
    if (span.end > span.first + 1 && kind_at(parser, span.first) == TOKEN_SELF) {
        node->flags |= NODE_RECEIVER; // of an extension method
        span.first++;
    }
    node->type = span;
}

// A lone word is taken for a name; share_types decides whether it is one.
static void take_name_then_type(const Parser *parser, Node *node, Span span) {
    if (kind_at(parser, span.first) == TOKEN_NAME && kind_at(parser, span.first + 1) != TOKEN_DOT)
        node->name = span.first++;
    if (span.first < span.end && kind_at(parser, span.first) == TOKEN_SPREAD) {
        node->flags |= NODE_VARIADIC;
        span.first++;
    }
    node->type = span;
}

// In `a, b Type` both have the type. In a list without any name and type, all words are types.
static void share_types(Node *last, const Node *before_first) {
    Span shared = {0};
    for (Node *node = last; node != before_first; node = node->next) {
        if (!span_empty(node->type)) {
            shared = node->name ? node->type : shared;
        } else if (!span_empty(shared)) {
            node->type = shared;
        } else if (node->name) {
            node->type = (Span){node->name, node->name + 1};
            node->name = 0;
        }
    }
}

// Broken code may carry the default past `end`, so the cursor tells where the next one starts.
static void close_at(Parser *parser, Node *node, uint32_t end) {
    if (!span_empty(node->value)) {
        parser->at = node->value.first;
        node->value =
            scan(parser, node, kind_at(parser, end) == TOKEN_ARROW ? STOP_ARROW : STOP_COMMA);
    }
    if (span_empty(node->value) || parser->at < end)
        parser->at = end;
    node_close(parser, node);
}

// From the mark before an item of a list to the one after it. Returns the item.
static Span next_item(Parser *parser, Span list) {
    Span item = {parser->at + 1, list.end};
    parser->at = item.end = find_kind(parser, item, TOKEN_COMMA);
    return item;
}

// Each key of `{a = 1, b}` is a parameter too.
static void parse_keys(Parser *parser, Node *owner, Span keys) {
    uint32_t cursor = parser->at;
    for (parser->at = keys.first - 1; parser->at + 1 < keys.end;) {
        Span key = next_item(parser, keys);
        bool is_rest = kind_at(parser, key.first) == TOKEN_SPREAD;
        if (kind_at(parser, key.first + is_rest) != TOKEN_NAME)
            continue;
        Node *node = node_open(parser, owner, NODE_PARAMETER, key.first);
        uint32_t assign = find_kind(parser, key, TOKEN_ASSIGN);
        node->flags = is_rest ? NODE_NAMED_ONLY | NODE_VARIADIC : NODE_NAMED_ONLY;
        node->name = key.first + is_rest;
        if (assign < key.end)
            node->value = (Span){assign + 1, key.end};
        close_at(parser, node, key.end);
    }
    parser->at = cursor;
}

static void parse_parameter(Parser *parser, Node *owner, Span span, uint16_t flags) {
    Node *node = node_open(parser, owner, NODE_PARAMETER, span.first);

    node->flags = flags;
    Span declared = take_marks(parser, node, span);
    declared.end = find_kind(parser, declared, TOKEN_ASSIGN);
    if (declared.end < span.end)
        node->value = (Span){declared.end + 1, span.end};
    if (!span_empty(declared)) {
        if (parser->grammar->types == TYPES_FIRST)
            take_type_then_name(parser, node, declared);
        else if (parser->grammar->types == TYPES_AFTER_NAME)
            take_name_then_type(parser, node, declared);
        else
            take_name_then_colon(parser, node, declared);
    }
    close_at(parser, node, span.end);
    if (parser->grammar->objects && kind_at(parser, declared.first) == TOKEN_OPEN_BRACE)
        parse_keys(parser, owner, inside(parser, declared.first));
}

void parse_parameters(Parser *parser, Node *owner, Span list) {
    uint32_t cursor = parser->at;
    const Node *before_first = owner->child;
    uint16_t flags = 0;
    for (parser->at = list.first - 1; !span_empty(list) && parser->at + 1 < list.end;) {
        Span span = next_item(parser, list);
        TokenKind first = kind_at(parser, span.first);
        bool is_divider =
            span.end == span.first + 1 && (first == TOKEN_STAR || first == TOKEN_SLASH);
        if (!is_divider && !span_empty(span)) {
            parse_parameter(parser, owner, span, flags);
            if (span.first == list.first && kind_at(parser, owner->child->name) == TOKEN_SELF)
                owner->child->flags |= NODE_RECEIVER;
        }
        if (first == TOKEN_STAR && parser->grammar->types == TYPES_AFTER_COLON)
            flags = NODE_NAMED_ONLY;
    }
    if (parser->grammar->types == TYPES_AFTER_NAME)
        share_types(owner->child, before_first);
    parser->at = cursor;
}
