// Classes and the like, their members, and namespaces.
#include "outline/imports.h"

// Where a class's header ends: at its body, or with its statement.
static uint32_t header_end(const Parser *parser, uint32_t index) {
    for (;; index = after(parser, index)) {
        TokenKind kind = kind_at(parser, index);
        if (ends_statement(kind) || kind == TOKEN_OPEN_BRACE)
            return index;
    }
}

// The last name of a path such as `a.b.C<T>` at the start of `span`, which loses the path.
static uint32_t take_path(const Parser *parser, Span *span) {
    uint32_t name = 0;
    for (bool wants_name = true; span->first < span->end;
         span->first = after(parser, span->first)) {
        TokenKind kind = kind_at(parser, span->first);
        if (kind == TOKEN_NAME && wants_name)
            name = span->first;
        else if (kind != TOKEN_DOT && kind != TOKEN_OPEN_TYPES && kind != TOKEN_OPEN_SQUARE &&
                 (name || (kind != TOKEN_AMPERSAND && kind != TOKEN_MODIFIER)))
            break;
        wants_name = kind == TOKEN_DOT || !name;
    }
    return name;
}

static void take_primary_constructor(Parser *parser, Node *node, Span *header) {
    uint32_t paren = skip_decorators(parser, header->first);
    while (kind_at(parser, paren) == TOKEN_MODIFIER || kind_at(parser, paren) == TOKEN_FUNCTION)
        paren = skip_decorators(parser, paren + 1);
    if (paren >= header->end || kind_at(parser, paren) != TOKEN_OPEN_PAREN)
        return;
    header->first = after(parser, paren);
    if (!node->name || !parser->grammar->class_parameters)
        return; // arguments of an anonymous class, or the types of a tuple
    parse_parameters(parser, node, inside(parser, paren));
    for (Node *child = node->child; child; child = child->next)
        if (child->kind == NODE_PARAMETER)
            child->flags |= NODE_FIELD;
}

static void take_class_header(Parser *parser, Node *node, Span header) {
    node->name = take_path(parser, &header);
    if (parser->grammar->suites) {
        if (kind_at(parser, header.first) == TOKEN_OPEN_PAREN)
            node->head = inside(parser, header.first);
        return;
    }
    take_primary_constructor(parser, node, &header);
    TokenKind first = kind_at(parser, header.first);
    if (header.first < header.end && (first == TOKEN_COLON || first == TOKEN_EXTENDS))
        node->head = (Span){header.first + 1, header.end};
}

// `Trait for Type`, or `Type`.
static void take_impl_header(const Parser *parser, Node *node, Span header) {
    if (kind_at(parser, header.first) == TOKEN_OPEN_TYPES)
        header.first = after(parser, header.first);
    uint32_t word = find_kind(parser, header, TOKEN_FOR);
    if (word < header.end) {
        node->head = (Span){header.first, word};
        header.first = word + 1;
    }
    node->name = take_path(parser, &header);
    node->flags |= NODE_EXTENDS;
}

static bool is_embedded_base(const Node *member) {
    return member->kind == NODE_STATEMENT && span_empty(member->target) &&
           !span_empty(member->type);
}

// Members with a type and no name are bases. The first of them in a row make the `head`.
static void take_embedded_bases(const Parser *parser, Node *node) {
    const Node *member = node->child;
    while (member && !is_embedded_base(member))
        member = member->next;
    if (!member)
        return;
    node->head = member->type;
    while (parser->grammar->types == TYPES_AFTER_NAME && member->next &&
           is_embedded_base(member->next) && member->next->span.first == member->span.end + 1) {
        member = member->next;
        node->head.end = member->type.end;
    }
}

static void finish_class(Parser *parser, Node *node) {
    if (peek(parser) == TOKEN_OPEN_BRACE)
        parse_block(parser, node);
    node_close(parser, node);
    if (span_empty(node->head))
        take_embedded_bases(parser, node);
}

Node *parse_class(Parser *parser, Node *parent, const Prefix *prefix) {
    TokenKind word = peek(parser);
    Node *node = node_open_prefixed(parser, parent, NODE_CLASS, prefix);
    while (peek(parser) == TOKEN_CLASS || peek(parser) == word)
        parser->at++; // `enum class`, `record struct`
    Span header = {parser->at, header_end(parser, parser->at)};
    parser->at = header.end;
    header.end = find_kind(parser, header, TOKEN_WHERE);
    if (word == TOKEN_INTERFACE)
        node->flags |= NODE_ABSTRACT;
    if (word == TOKEN_IMPL)
        take_impl_header(parser, node, header);
    else
        take_class_header(parser, node, header);
    scan_groups(parser, node, node->head);
    finish_class(parser, node);
    return node;
}

// `Name = Base & {…}`, `Name struct {…}`, `Name Other`: a class, with any other type as its base.
static void parse_named_type(Parser *parser, Node *parent, const Prefix *prefix) {
    Span rest = {parser->at, statement_end(parser, parser->at)};
    if (peek(parser) != TOKEN_NAME)
        return;
    Node *node = node_open_prefixed(parser, parent, NODE_CLASS, prefix);
    node->name = rest.first++;
    uint32_t assign = find_kind(parser, rest, TOKEN_ASSIGN);
    if (assign < rest.end) {
        rest.first = assign + 1;
        node->flags |= NODE_ABSTRACT;
    }
    parser->at = find_kind(parser, rest, TOKEN_OPEN_BRACE);
    TokenKind before = kind_at(parser, parser->at - 1);
    if (before == TOKEN_INTERFACE)
        node->flags |= NODE_ABSTRACT;
    else if (parser->at == rest.end)
        node->head = rest;
    else if (before == TOKEN_AMPERSAND)
        node->head = (Span){rest.first, parser->at - 1};
    if (parser->at < rest.end)
        parse_block(parser, node);
    parser->at = rest.end;
    finish_class(parser, node);
}

void parse_type_definition(Parser *parser, Node *parent, const Prefix *prefix) {
    parser->at++;
    if (peek(parser) == TOKEN_OPEN_PAREN)
        parse_group(parser, parent, parse_named_type);
    else
        parse_named_type(parser, parent, prefix);
}

void parse_namespace(Parser *parser, Node *parent) {
    bool is_companion = peek(parser) == TOKEN_COMPANION;
    Span name = {parser->at + 1, header_end(parser, parser->at + 1)};
    parser->at = name.end;
    bool has_body = peek(parser) == TOKEN_OPEN_BRACE;
    if (!is_companion)
        note_namespace(parser, name, has_body);
    if (has_body)
        parse_block(parser, parent);
}

// The parameters of the method whose key starts at the cursor, or 0. Any word can be a key.
static uint32_t parameters_after_key(const Parser *parser, uint32_t *name) {
    uint32_t index = parser->at + (peek(parser) == TOKEN_STAR);
    TokenKind key = kind_at(parser, index);
    if (ends_statement(key) || key == TOKEN_OPEN_BRACE)
        return 0;
    if (key == TOKEN_OPEN_PAREN || key == TOKEN_OPEN_TYPES) {
        *name = 0; // the signature of something callable
    } else {
        *name = token_opens(key) ? 0 : index;
        index = after(parser, index);
    }
    if (kind_at(parser, index) == TOKEN_OPEN_SQUARE && parser->grammar->objects)
        index = after(parser, index); // `get [key]()`
    index += kind_at(parser, index) == TOKEN_QUESTION;
    if (kind_at(parser, index) == TOKEN_OPEN_TYPES)
        index = after(parser, index);
    return kind_at(parser, index) == TOKEN_OPEN_PAREN ? index : 0;
}

// Where a keyword or type leads every other function, `Name(…)` is a constructor or a constant.
static bool may_be_method(const Parser *parser, const Node *owner, uint32_t name) {
    const Grammar *grammar = parser->grammar;
    if (grammar->objects)
        return true;
    if (grammar->types == TYPES_AFTER_NAME)
        return name && (owner->flags & NODE_ABSTRACT);
    if (grammar->types == TYPES_FIRST)
        return name && str_eq(text_at(parser, name), text_at(parser, owner->name));
    return role_at(parser, name) == ROLE_ACCESSOR;
}

// `use A, B;` in a class mixes in other classes.
static void parse_mixin(Parser *parser, Node *owner) {
    Node *node = node_open(parser, owner, NODE_STATEMENT, parser->at++);
    node->flags = NODE_DECLARES;
    node->type = (Span){parser->at, header_end(parser, parser->at)};
    parser->at = node->type.end;
    if (peek(parser) == TOKEN_OPEN_BRACE)
        parser->at = after(parser, parser->at);
    node_close(parser, node);
}

bool parse_member(Parser *parser, Node *owner, const Prefix *prefix) {
    const Grammar *grammar = parser->grammar;
    if (grammar->suites || peek(parser) == TOKEN_FUNCTION)
        return false;
    if (grammar->types == TYPES_FIRST) {
        if (peek(parser) == TOKEN_IMPORT) {
            parse_mixin(parser, owner);
            return true;
        }
        while (peek(parser) == TOKEN_NEW || peek(parser) == TOKEN_OPEN_TYPES ||
               peek(parser) == TOKEN_MODIFIER)
            parser->at = skip_decorators(parser, after(parser, parser->at));
        if (parse_typed_declaration(parser, owner, prefix))
            return true;
    }
    uint32_t name = 0;
    uint32_t parameters = parameters_after_key(parser, &name);
    if (parameters && may_be_method(parser, owner, name)) {
        parser->at = parameters;
        parse_method(parser, owner, prefix, role_at(parser, name) == ROLE_ACCESSOR ? 0 : name);
        return true;
    }
    TokenKind kind = peek(parser);
    if (kind >= TOKEN_FIRST_STRUCTURAL || kind == TOKEN_OPEN_BRACE || ends_statement(kind))
        return false;
    if (parameters) // a constant of an enum, or a macro
        parse_expression_statement(parser, owner, prefix, STOP_COMMA);
    else
        parse_variables(parser, owner, prefix, (Span){0});
    return true;
}
