// Functions, methods and lambdas.
#include "outline/parser.h"

void parse_result(Parser *parser, Node *function, Stops stops) {
    Node *result = node_open(parser, function, NODE_RETURN, parser->at);
    result->value = scan(parser, result, stops);
    node_close(parser, result);
}

static bool arrow_leads_to_body(const Parser *parser) {
    return parser->grammar->types == TYPES_FIRST || parser->grammar->arrow_lambdas;
}

static uint32_t skip_clauses(const Parser *parser, uint32_t index) {
    while (!ends_statement(kind_at(parser, index)) && kind_at(parser, index) != TOKEN_OPEN_BRACE &&
           kind_at(parser, index) != TOKEN_ASSIGN &&
           !(kind_at(parser, index) == TOKEN_ARROW && arrow_leads_to_body(parser)))
        index = after(parser, index);
    return index;
}

// Passes over what stands between parameters and body, and returns the result's type.
static Span parse_signature_rest(Parser *parser) {
    Span type = {0};
    if (peek(parser) == TOKEN_IMPORT && kind_at(parser, parser->at + 1) == TOKEN_OPEN_PAREN)
        parser->at = after(parser, parser->at + 1); // what a closure captures
    if (parser->grammar->types == TYPES_AFTER_NAME || accept_token(parser, TOKEN_COLON) ||
        (!arrow_leads_to_body(parser) && accept_token(parser, TOKEN_ARROW))) {
        type = (Span){parser->at, skip_type(parser, parser->at)};
        parser->at = type.end;
    }
    if (peek(parser) == TOKEN_WHERE)
        parser->at = skip_clauses(parser, parser->at);
    // A constructor that hands on to another has no result.
    bool delegates =
        type.end > type.first + 1 && kind_at(parser, type.first + 1) == TOKEN_OPEN_PAREN &&
        (kind_at(parser, type.first) == TOKEN_SELF || kind_at(parser, type.first) == TOKEN_SUPER);
    return delegates ? (Span){0} : type;
}

static bool starts_function_body(const Parser *parser) {
    TokenKind kind = peek(parser);
    return kind == TOKEN_OPEN_BRACE || (kind == TOKEN_ARROW && arrow_leads_to_body(parser)) ||
           (kind == TOKEN_ASSIGN && parser->grammar->assigned_bodies);
}

static void finish_with_block(Parser *parser, Node *function) {
    parse_block(parser, function);
    node_close(parser, function);
    if (parser->grammar->last_is_result)
        mark_result(parser, function);
}

static void finish_with_body(Parser *parser, Node *function, Stops stops) {
    if (peek(parser) == TOKEN_OPEN_BRACE) {
        finish_with_block(parser, function);
        return;
    }
    if (starts_function_body(parser)) {
        parser->at++;
        parse_result(parser, function, stops);
    } else {
        function->flags |= NODE_ABSTRACT;
    }
    node_close(parser, function);
}

// A lambda's body is a block, with or without `async`, or an expression.
static void finish_lambda(Parser *parser, Node *function, Stops stops) {
    uint32_t brace = parser->at;
    while (kind_at(parser, brace) == TOKEN_MODIFIER)
        brace++;
    if (kind_at(parser, brace) == TOKEN_OPEN_BRACE && role_at(parser, brace) != ROLE_DATA &&
        kind_at(parser, after(parser, brace)) != TOKEN_DOT) {
        parser->at = brace;
        finish_with_block(parser, function);
        return;
    }
    if (kind_at(parser, function->span.first - 1) == TOKEN_QUESTION)
        stops |= STOP_COLON;
    parse_result(parser, function, stops | STOP_COMMA);
    node_close(parser, function);
}

static void finish_named(Parser *parser, Node *function) {
    if (peek(parser) == TOKEN_OPEN_PAREN) {
        parse_parameters(parser, function, inside(parser, parser->at));
        parser->at = after(parser, parser->at);
    }
    function->type = parse_signature_rest(parser);
    finish_with_body(parser, function, STOP_NONE);
}

Node *parse_method(Parser *parser, Node *parent, const Prefix *prefix, uint32_t name) {
    Node *function = node_open_prefixed(parser, parent, NODE_FUNCTION, prefix);
    function->name = name;
    finish_named(parser, function);
    return function;
}

// Moves from the keyword to the parameters, and returns the last name on the way.
static uint32_t parse_function_name(Parser *parser) {
    uint32_t name = 0;
    for (parser->at++;; parser->at = after(parser, parser->at)) {
        TokenKind kind = peek(parser);
        if (kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACE || kind == TOKEN_ASSIGN ||
            kind == TOKEN_FUNCTION || kind == TOKEN_COMMA || ends_statement(kind))
            return name;
        if (kind == TOKEN_NAME)
            name = parser->at;
    }
}

// The name in `func (receiver) name(`, or 0.
static uint32_t name_after_receiver(const Parser *parser, uint32_t keyword) {
    if (parser->grammar->types != TYPES_AFTER_NAME ||
        kind_at(parser, keyword + 1) != TOKEN_OPEN_PAREN)
        return 0;
    uint32_t name = after(parser, keyword + 1);
    bool found =
        kind_at(parser, name) == TOKEN_NAME && kind_at(parser, name + 1) == TOKEN_OPEN_PAREN;
    return found ? name : 0;
}

static void parse_function_with_receiver(Parser *parser, Node *parent, uint32_t name) {
    Node *owner = node_open(parser, parent, NODE_CLASS, parser->at);
    Node *function = node_open(parser, owner, NODE_FUNCTION, parser->at);
    Span receiver = inside(parser, parser->at + 1);
    owner->flags = NODE_EXTENDS;
    for (uint32_t index = receiver.first; index < receiver.end; index = after(parser, index))
        if (kind_at(parser, index) == TOKEN_NAME)
            owner->name = index;
    parse_parameters(parser, function, receiver);
    if (function->child)
        function->child->flags |= NODE_RECEIVER;
    function->name = name;
    parser->at = name + 1;
    finish_named(parser, function);
    node_close(parser, owner);
}

void parse_function(Parser *parser, Node *parent, const Prefix *prefix, Stops stops) {
    uint32_t keyword = parser->at;
    uint32_t name = name_after_receiver(parser, keyword);
    if (name) {
        parse_function_with_receiver(parser, parent, name);
        return;
    }
    name = parse_function_name(parser);
    if (name || (prefix->flags & NODE_DEFAULT_EXPORT) || parent->kind == NODE_CLASS) {
        // In a class, a keyword with no name is itself the name of a constructor.
        parse_method(parser, parent, prefix, name || parent->kind != NODE_CLASS ? name : keyword);
    } else {
        parser->at = keyword;
        parse_expression_statement(parser, parent, prefix, stops);
    }
}

uint32_t lambda_start(const Parser *parser, uint32_t index) {
    if (kind_at(parser, index - 1) == TOKEN_CLOSE_TYPES &&
        kind_at(parser, index) == TOKEN_OPEN_PAREN)
        index = parser->tokens[index - 1].mate;
    for (int i = 0; i < 2 && kind_at(parser, index - 1) == TOKEN_MODIFIER; i++)
        index--;
    return index;
}

static Node *open_lambda(Parser *parser, Node *owner, uint32_t first, Span parameters) {
    Node *function = node_open(parser, owner, NODE_FUNCTION, lambda_start(parser, first));
    function->flags = NODE_ANONYMOUS;
    parse_parameters(parser, function, parameters);
    return function;
}

Node *parse_function_literal(Parser *parser, Node *owner, Stops stops) {
    uint32_t keyword = parser->at;
    bool is_lambda = role_at(parser, keyword) == ROLE_LAMBDA;
    uint32_t name = parse_function_name(parser);
    Span parameters = {0};
    if (peek(parser) == TOKEN_OPEN_PAREN) {
        parameters = inside(parser, parser->at);
        parser->at = parameters.end + 1;
    }
    Span type = parse_signature_rest(parser);
    if (!is_lambda && !starts_function_body(parser))
        return NULL;
    Node *function = open_lambda(parser, owner, keyword, parameters);
    function->name = name;
    function->type = type;
    if (is_lambda)
        finish_lambda(parser, function, stops);
    else
        finish_with_body(parser, function, stops | STOP_COMMA);
    return function;
}

Node *parse_arrow_lambda(Parser *parser, Node *owner, uint32_t parameters, Stops stops) {
    bool listed = kind_at(parser, parameters) == TOKEN_OPEN_PAREN;
    Node *function =
        open_lambda(parser, owner, parameters,
                    listed ? inside(parser, parameters) : (Span){parameters, parameters + 1});
    parser->at = after(parser, parameters);
    function->type = parse_signature_rest(parser);
    accept_token(parser, TOKEN_ARROW);
    finish_lambda(parser, function, stops);
    return function;
}

Span brace_lambda_parameters(const Parser *parser, uint32_t brace) {
    for (uint32_t index = brace + 1; parser->grammar->trailing_lambdas;
         index = after(parser, index)) {
        TokenKind kind = kind_at(parser, index);
        if (kind == TOKEN_ARROW)
            return (Span){brace + 1, index};
        if (ends_statement(kind) || kind >= TOKEN_FIRST_STRUCTURAL || kind == TOKEN_OPEN_BRACE)
            break;
    }
    return (Span){0};
}

void parse_brace_lambda_body(Parser *parser, Node *parent) {
    uint32_t arrow = brace_lambda_parameters(parser, parser->at).end;
    parse_block_from(parser, parent, (arrow ? arrow : parser->at) + 1);
}

Node *parse_brace_lambda(Parser *parser, Node *owner) {
    Node *function =
        open_lambda(parser, owner, parser->at, brace_lambda_parameters(parser, parser->at));
    parse_brace_lambda_body(parser, function);
    node_close(parser, function);
    mark_result(parser, function);
    return function;
}
