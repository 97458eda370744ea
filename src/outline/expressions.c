// Finds where an expression ends, and the nodes embedded in it.
#include "outline/imports.h"

// Beside the Stop bits: what else the scan must notice of a token.
enum {
    ENDS = STOP_LAST << 1,
    OPENS = STOP_LAST << 2,
    MAY_EMBED = STOP_LAST << 3,
};

static const uint16_t NOTICE[UINT8_MAX + 1] = {
    [TOKEN_EOF] = ENDS,
    [TOKEN_END] = ENDS,
    [TOKEN_TRAILER] = ENDS,
    [TOKEN_ELSE] = ENDS,
    [TOKEN_CLOSE_PAREN] = ENDS,
    [TOKEN_CLOSE_SQUARE] = ENDS,
    [TOKEN_CLOSE_BRACE] = ENDS,
    [TOKEN_CLOSE_HOLE] = ENDS,
    [TOKEN_CLOSE_TYPES] = ENDS,
    [TOKEN_OPEN_PAREN] = OPENS | MAY_EMBED,
    [TOKEN_OPEN_SQUARE] = OPENS,
    [TOKEN_OPEN_BRACE] = OPENS | MAY_EMBED | STOP_BODY,
    [TOKEN_OPEN_HOLE] = OPENS,
    [TOKEN_OPEN_TYPES] = OPENS | MAY_EMBED,
    [TOKEN_COMMA] = STOP_COMMA,
    [TOKEN_COLON] = STOP_COLON,
    [TOKEN_ARROW] = STOP_ARROW | MAY_EMBED,
    [TOKEN_ASSIGN] = STOP_ASSIGN,
    [TOKEN_ADD_ASSIGN] = STOP_ASSIGN,
    [TOKEN_SUBTRACT_ASSIGN] = STOP_ASSIGN,
    [TOKEN_SCALE_ASSIGN] = STOP_ASSIGN,
    [TOKEN_DEFAULT_ASSIGN] = STOP_ASSIGN,
    [TOKEN_OTHER_ASSIGN] = STOP_ASSIGN,
    [TOKEN_GUARD] = STOP_GUARD,
    [TOKEN_IF] = STOP_GUARD | MAY_EMBED,
    [TOKEN_UNLESS] = MAY_EMBED,
    [TOKEN_WHILE] = MAY_EMBED,
    [TOKEN_UNTIL] = MAY_EMBED,
    [TOKEN_FOR] = MAY_EMBED,
    [TOKEN_LOOP] = MAY_EMBED,
    [TOKEN_SWITCH] = MAY_EMBED,
    [TOKEN_TRY] = MAY_EMBED,
    [TOKEN_RETURN] = MAY_EMBED,
    [TOKEN_THROW] = MAY_EMBED,
    [TOKEN_BREAK] = MAY_EMBED,
    [TOKEN_CONTINUE] = MAY_EMBED,
    [TOKEN_RETRY] = MAY_EMBED,
    [TOKEN_FUNCTION] = MAY_EMBED,
    [TOKEN_CLASS] = MAY_EMBED,
};

// Where the parameters at `paren` and their result type end.
static uint32_t signature_end(const Parser *parser, uint32_t paren) {
    uint32_t index = after(parser, paren);
    if (kind_at(parser, index) != TOKEN_COLON || !parser->grammar->objects ||
        kind_at(parser, paren - 1) == TOKEN_QUESTION)
        return index;
    return skip_type(parser, index + 1);
}

// Where `name(…) {…}` starts, if it is an entry of an object; else 0.
static uint32_t object_method_start(const Parser *parser, uint32_t name) {
    uint32_t first = kind_at(parser, name) == TOKEN_CLOSE_SQUARE ? parser->tokens[name].mate : name;
    if (first == 0 || token_closes(kind_at(parser, first)))
        return 0;
    first = lambda_start(parser, first - (kind_at(parser, first - 1) == TOKEN_STAR));
    TokenKind before = kind_at(parser, first - 1);
    return before == TOKEN_COMMA || before == TOKEN_OPEN_BRACE ? first : 0;
}

static Node *embed_object_method(Parser *parser, Node *owner) {
    uint32_t name = parser->at - 1;
    if (kind_at(parser, name) == TOKEN_CLOSE_TYPES)
        name = parser->tokens[name].mate - 1;
    Prefix prefix = {.first = object_method_start(parser, name), .flags = NODE_ANONYMOUS};
    if (!prefix.first || kind_at(parser, signature_end(parser, parser->at)) != TOKEN_OPEN_BRACE)
        return NULL;
    return parse_method(parser, owner, &prefix, token_closes(kind_at(parser, name)) ? 0 : name);
}

static Node *embed_at_paren(Parser *parser, Node *owner, Stops stops) {
    uint32_t paren = parser->at;
    if (role_at(parser, paren - 1) == ROLE_REQUIRE)
        note_require(parser, paren - 1);
    TokenKind next = kind_at(parser, after(parser, paren));
    if (!parser->grammar->arrow_lambdas || (stops & STOP_ARROW) ||
        (next != TOKEN_ARROW && next != TOKEN_COLON && next != TOKEN_OPEN_BRACE))
        return NULL;
    TokenKind before = kind_at(parser, lambda_start(parser, paren) - 1);
    if (token_ends_value(before) && before != TOKEN_CLOSE_PAREN) // which is a cast
        return parser->grammar->objects ? embed_object_method(parser, owner) : NULL;
    if (kind_at(parser, signature_end(parser, paren)) != TOKEN_ARROW)
        return NULL;
    return parse_arrow_lambda(parser, owner, paren, stops);
}

static Node *embed_at_brace(Parser *parser, Node *owner) {
    uint32_t brace = parser->at;
    TokenRole role = role_at(parser, brace);
    if (role == ROLE_LAMBDA)
        return parse_brace_lambda(parser, owner);
    if (role != ROLE_BLOCK && role != ROLE_MEMBERS)
        return NULL;
    Node *node = node_open(parser, owner, role == ROLE_BLOCK ? NODE_BLOCK : NODE_CLASS,
                           lambda_start(parser, brace));
    if (role == ROLE_MEMBERS && kind_at(parser, brace - 1) == TOKEN_CLOSE_PAREN) {
        uint32_t arguments = parser->tokens[brace - 1].mate;
        node->head = (Span){chain_start(parser, arguments), arguments};
    }
    parse_block(parser, node);
    node_close(parser, node);
    return node;
}

static Node *embed_at_keyword(Parser *parser, Node *owner, Stops stops) {
    Prefix prefix = {.first = parser->at};
    TokenKind kind = peek(parser);
    if (kind == TOKEN_FUNCTION)
        return parse_function_literal(parser, owner, stops);
    if (kind == TOKEN_CLASS) // where types follow names, this is one
        return parser->grammar->types == TYPES_AFTER_NAME ? NULL
                                                          : parse_class(parser, owner, &prefix);
    bool is_value =
        kind == TOKEN_THROW || (kind == TOKEN_SWITCH && parser->grammar->types == TYPES_FIRST);
    if (!is_value && !parser->grammar->control_values)
        return NULL;
    if (kind_at(parser, prefix.first - 1) == TOKEN_COLON &&
        role_at(parser, prefix.first - 2) == ROLE_LABEL)
        prefix.label = prefix.first - 2;
    return parse_control(parser, owner, &prefix, stops) ? owner->child : NULL;
}

// A function that is the whole value of a key takes its name.
static void name_by_key(const Parser *parser, Node *function) {
    uint32_t first = function->span.first;
    TokenKind next = kind_at(parser, function->span.end);
    if (first < 3 || kind_at(parser, first - 1) != TOKEN_COLON ||
        (next != TOKEN_COMMA && next != TOKEN_CLOSE_BRACE))
        return;
    TokenKind key = kind_at(parser, first - 2);
    TokenKind before = kind_at(parser, first - 3);
    if ((key == TOKEN_NAME || key == TOKEN_STRING) &&
        (before == TOKEN_COMMA || before == TOKEN_OPEN_BRACE))
        function->name = first - 2;
}

static void mark_embedded(const Parser *parser, Node *node) {
    node->embedded = true;
    // In broken code, what looked like its prefix may end the node before it.
    if (node->next && node->next->span.end > node->span.first)
        node->span.first = node->next->span.end;
    if (node->kind == NODE_FUNCTION)
        name_by_key(parser, node);
}

// Takes the node that starts at the cursor, if any. Returns whether the cursor has moved.
static bool embed(Parser *parser, Node *owner, Stops stops) {
    uint32_t first = parser->at;
    Node *node = NULL;
    if (gave_up(parser))
        return true;
    switch (peek(parser)) {
    case TOKEN_OPEN_PAREN:
        node = embed_at_paren(parser, owner, stops);
        break;
    case TOKEN_OPEN_BRACE:
        node = embed_at_brace(parser, owner);
        break;
    case TOKEN_OPEN_TYPES:
        parser->at = after(parser, first);
        break;
    case TOKEN_ARROW:
        if (parser->grammar->arrow_lambdas && kind_at(parser, first - 1) == TOKEN_NAME)
            node = parse_arrow_lambda(parser, owner, first - 1, stops);
        break;
    default:
        node = embed_at_keyword(parser, owner, stops);
    }
    if (node)
        mark_embedded(parser, node);
    return parser->at != first;
}

// Groups need no recursion here, since only what is embedded matters inside them.
static void scan_to(Parser *parser, Node *owner, uint32_t end) {
    const Token *tokens = parser->tokens;
    for (uint32_t at = parser->at; at < end;) {
        if (!(NOTICE[tokens[at].kind] & MAY_EMBED)) {
            at++;
            continue;
        }
        parser->at = at;
        at = embed(parser, owner, STOP_COMMA) ? parser->at : at + 1;
    }
}

void scan_groups(Parser *parser, Node *owner, Span span) {
    uint32_t cursor = parser->at;
    for (uint32_t index = span.first; index < span.end; index = after(parser, index)) {
        parser->at = index;
        if (role_at(parser, index) == ROLE_LAMBDA && peek(parser) == TOKEN_OPEN_BRACE)
            embed(parser, owner, STOP_NONE);
        else if (token_opens(peek(parser)))
            scan_group(parser, owner);
    }
    parser->at = cursor;
}

Span scan_group(Parser *parser, Node *owner) {
    Span span = inside(parser, parser->at++);
    scan_to(parser, owner, span.end);
    parser->at = span.end + 1;
    return span;
}

static bool stops_here(const Parser *parser, Stops stops) {
    TokenKind kind = peek(parser);
    if (kind == TOKEN_OPEN_BRACE)
        return (stops & STOP_BODY) && is_body(parser, parser->at);
    if (kind == TOKEN_ELSE && parser->grammar->suites)
        return false; // of a conditional expression
    return NOTICE[kind] & (stops | ENDS);
}

Span scan(Parser *parser, Node *owner, Stops stops) {
    const Token *tokens = parser->tokens;
    uint32_t first = parser->at;
    for (unsigned notable = stops | ENDS | OPENS | MAY_EMBED;;) {
        uint32_t at = parser->at;
        while (!(NOTICE[tokens[at].kind] & notable))
            at++;
        parser->at = at;
        if (stops_here(parser, stops))
            return (Span){first, at};
        unsigned notice = NOTICE[tokens[at].kind];
        if ((notice & MAY_EMBED) && embed(parser, owner, stops & ~(Stops)STOP_ASSIGN))
            continue;
        if (notice & OPENS)
            scan_group(parser, owner);
        else
            parser->at++;
    }
}

uint32_t chain_start(const Parser *parser, uint32_t end) {
    uint32_t first = end;
    for (bool wants_operand = true; first > 1;) {
        TokenKind kind = kind_at(parser, first - 1);
        if (kind == TOKEN_DOT ||
            (wants_operand && token_ends_value(kind) && kind != TOKEN_CLOSE_BRACE))
            first = token_closes(kind) ? parser->tokens[first - 1].mate : first - 1;
        else
            break;
        wants_operand = kind == TOKEN_DOT || token_closes(kind);
    }
    return first;
}
