// Assignments, declarations of variables, and bare expressions.
#include "outline/imports.h"

// A function or class that is the whole value takes the last name of the target.
static void name_value(const Parser *parser, const Node *statement) {
    Node *value = statement->child;
    if (value && (value->kind == NODE_FUNCTION || value->kind == NODE_CLASS) &&
        value->span.first == statement->value.first && value->span.end == statement->value.end &&
        !span_empty(statement->target) &&
        kind_at(parser, statement->target.end - 1) == TOKEN_NAME &&
        !(statement->flags & NODE_DEFAULT_EXPORT))
        value->name = statement->target.end - 1;
}

static void parse_type_and_value(Parser *parser, Node *node, Stops stops) {
    if (accept_token(parser, TOKEN_COLON)) {
        node->type = (Span){parser->at, skip_type(parser, parser->at)};
        parser->at = node->type.end;
    }
    // A property whose getter is an expression has that value.
    uint32_t getter = skip_ends(parser, parser->at);
    if (role_at(parser, getter) == ROLE_ACCESSOR &&
        kind_at(parser, getter + 1) == TOKEN_OPEN_PAREN &&
        kind_at(parser, getter + 2) == TOKEN_CLOSE_PAREN &&
        kind_at(parser, getter + 3) == TOKEN_ASSIGN) {
        parser->at = getter + 3;
        node->flags |= NODE_COMPUTED;
    }
    if (is_assignment(peek(parser))) {
        node->op = peek(parser);
        parser->at++;
        node->value = scan(parser, node, stops);
        name_value(parser, node);
    }
}

static bool is_step(TokenKind kind) {
    return kind == TOKEN_INCREMENT || kind == TOKEN_DECREMENT;
}

static void take_bare_expression(const Parser *parser, Node *node, Span span) {
    TokenKind first = kind_at(parser, span.first);
    TokenKind last = kind_at(parser, span.end - 1);
    if (is_step(last) && chain_start(parser, span.end - 1) == span.first) {
        node->target = (Span){span.first, span.end - 1};
        node->op = last;
    } else if (is_step(first) && chain_start(parser, span.end) == span.first + 1) {
        node->target = (Span){span.first + 1, span.end};
        node->op = first;
    } else {
        node->value = span;
    }
}

static bool starts_annotated_name(const Parser *parser) {
    uint32_t index = parser->at;
    if (!parser->grammar->suites || parser->grammar->types != TYPES_AFTER_COLON)
        return false;
    while (token_ends_value(kind_at(parser, index)) && kind_at(parser, index + 1) == TOKEN_DOT)
        index += 2;
    return kind_at(parser, index) == TOKEN_NAME && kind_at(parser, index + 1) == TOKEN_COLON;
}

void parse_expression_statement(Parser *parser, Node *parent, const Prefix *prefix, Stops stops) {
    while (parser->at > prefix->first && kind_at(parser, parser->at - 1) == TOKEN_MODIFIER)
        parser->at--; // of a lambda
    Node *node = node_open_prefixed(parser, parent, NODE_STATEMENT, prefix);
    Stops colon = starts_annotated_name(parser) ? STOP_COLON : STOP_NONE;
    Span left = scan(parser, node, stops | colon | STOP_ASSIGN);
    if (colon || is_assignment(peek(parser))) {
        node->target = left;
        if (parent->kind == NODE_CLASS || colon || str_eq(text_at(parser, parser->at), STR(":=")))
            node->flags |= NODE_DECLARES;
        if (is_module_value(parser, left))
            node->flags |= NODE_DEFAULT_EXPORT;
        parse_type_and_value(parser, node, stops);
    } else {
        take_bare_expression(parser, node, left);
    }
    node_close(parser, node);
}

// `a, b Type = 1, 2`, or in a class a bare `Type` that is embedded in it.
static void parse_names_then_type(Parser *parser, Node *node) {
    uint32_t first = parser->at;
    while (peek(parser) == TOKEN_NAME && kind_at(parser, parser->at + 1) == TOKEN_COMMA)
        parser->at += 2;
    accept_token(parser, TOKEN_NAME);
    node->target = (Span){first, parser->at};
    node->type = (Span){parser->at, skip_type(parser, parser->at)};
    parser->at = node->type.end;
    if (!span_empty(node->type) && kind_at(parser, node->type.end - 1) == TOKEN_STRING)
        node->type.end--; // a tag
    if (node->parent->kind == NODE_CLASS &&
        (span_empty(node->type) || kind_at(parser, node->type.first) == TOKEN_DOT)) {
        node->type.first = first;
        node->target = (Span){0};
    }
    parse_type_and_value(parser, node, STOP_NONE);
}

// `{ get {…} set {…} }` is one embedded function, if it holds any code.
static void parse_accessors(Parser *parser, Node *property) {
    Span accessors = inside(parser, parser->at);
    if (find_kind(parser, accessors, TOKEN_OPEN_BRACE) == accessors.end &&
        find_kind(parser, accessors, TOKEN_ARROW) == accessors.end) {
        parser->at = accessors.end + 1;
        return;
    }
    Node *function = node_open(parser, property, NODE_FUNCTION, parser->at++);
    function->embedded = true;
    function->flags = NODE_ANONYMOUS;
    property->flags |= NODE_COMPUTED;
    while (parser->at < accessors.end) {
        if (peek(parser) == TOKEN_OPEN_BRACE)
            parse_block(parser, function);
        else if (accept_token(parser, TOKEN_ARROW))
            parse_result(parser, function, STOP_NONE);
        else
            parser->at = after(parser, parser->at);
    }
    parser->at = accessors.end + 1;
    node_close(parser, function);
}

static void parse_property(Parser *parser, Node *node) {
    node->target = (Span){parser->at, parser->at + 1};
    parser->at++;
    if (accept_token(parser, TOKEN_ARROW)) {
        node->op = TOKEN_ASSIGN;
        node->flags |= NODE_COMPUTED;
        node->value = scan(parser, node, STOP_NONE);
    } else {
        parse_accessors(parser, node);
        parse_type_and_value(parser, node, STOP_NONE);
    }
}

static void parse_variable(Parser *parser, Node *node) {
    while (accept_token(parser, TOKEN_MODIFIER)) {
    }
    TokenKind next = peek(parser) == TOKEN_NAME ? kind_at(parser, parser->at + 1) : TOKEN_EOF;
    if (parser->grammar->types == TYPES_AFTER_NAME) {
        parse_names_then_type(parser, node);
    } else if (!span_empty(node->type) && (next == TOKEN_OPEN_BRACE || next == TOKEN_ARROW)) {
        parse_property(parser, node);
    } else {
        // Operators and indexers look like variables up to their body.
        Stops body = parser->grammar->types == TYPES_FIRST ? STOP_BODY : STOP_NONE;
        node->target = scan(parser, node, body | STOP_ASSIGN | STOP_COLON | STOP_COMMA);
        if (!span_empty(node->target) && kind_at(parser, node->target.end - 1) == TOKEN_QUESTION)
            node->target.end--;
        parse_type_and_value(parser, node, STOP_COMMA);
    }
}

void parse_variables(Parser *parser, Node *parent, const Prefix *prefix, Span type) {
    for (Prefix own = *prefix;; own = (Prefix){.first = parser->at}) {
        if (!parse_required_variable(parser)) {
            Node *node = node_open_prefixed(parser, parent, NODE_STATEMENT, &own);
            node->flags |= NODE_DECLARES;
            node->type = type;
            parse_variable(parser, node);
            node_close(parser, node);
        }
        // Members that are not led by a type or keyword each stand alone.
        if (peek(parser) != TOKEN_COMMA || (parent->kind == NODE_CLASS && span_empty(type)))
            return;
        parser->at++;
    }
}

void parse_group(Parser *parser, Node *parent, GroupItem *parse_item) {
    Span group = inside(parser, parser->at++);
    while ((parser->at = skip_ends(parser, parser->at)) < group.end) {
        parse_item(parser, parent, &(Prefix){.first = parser->at});
        parser->at = statement_end(parser, parser->at);
        parser->at += parser->at < group.end;
    }
    parser->at = group.end + 1;
}

static void parse_untyped_variables(Parser *parser, Node *parent, const Prefix *prefix) {
    parse_variables(parser, parent, prefix, (Span){0});
}

void parse_declaration(Parser *parser, Node *parent, const Prefix *prefix) {
    if (parser->grammar->let_else && parse_let_else(parser, parent))
        return;
    parser->at++;
    if (parser->grammar->types == TYPES_AFTER_NAME && peek(parser) == TOKEN_OPEN_PAREN)
        parse_group(parser, parent, parse_untyped_variables);
    else if (parser->grammar->types != TYPES_FIRST ||
             !parse_typed_declaration(parser, parent, prefix))
        parse_untyped_variables(parser, parent, prefix);
}

// The parameters of the function whose name starts at `*name`, or 0. Moves to the name's last part.
static uint32_t parameters_after(const Parser *parser, const Node *parent, uint32_t *name) {
    uint32_t last = *name;
    uint32_t index = last + 1;
    for (;;) {
        if (kind_at(parser, index) == TOKEN_OPEN_TYPES)
            index = after(parser, index);
        if (kind_at(parser, index) != TOKEN_DOT || kind_at(parser, index + 1) != TOKEN_NAME)
            break;
        last = index + 1;
        index += 2;
    }
    if (parent->kind == NODE_CLASS)
        *name = last;
    if (kind_at(parser, index) != TOKEN_OPEN_PAREN)
        return 0;
    TokenKind next = kind_at(parser, after(parser, index));
    bool has_body = next == TOKEN_OPEN_BRACE || next == TOKEN_ARROW || next == TOKEN_WHERE;
    return has_body || parent->kind == NODE_CLASS ? index : 0;
}

bool parse_typed_declaration(Parser *parser, Node *parent, const Prefix *prefix) {
    uint32_t name = name_after_type(parser, parser->at);
    if (!name)
        return false;
    Span type = {parser->at, name};
    uint32_t parameters = parameters_after(parser, parent, &name);
    if (parameters) {
        parser->at = parameters;
        parse_method(parser, parent, prefix, name)->type = type;
        return true;
    }
    TokenKind next = kind_at(parser, name + 1);
    if (next != TOKEN_ASSIGN && next != TOKEN_END && next != TOKEN_COMMA &&
        next != TOKEN_OPEN_SQUARE && parent->kind != NODE_CLASS)
        return false;
    parser->at = name;
    parse_variables(parser, parent, prefix, type);
    return true;
}
