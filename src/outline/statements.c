// Lists of statements, and which kind each is.
#include "outline/imports.h"

void parse_statements(Parser *parser, Node *parent) {
    for (;;) {
        while (peek(parser) == TOKEN_END || peek(parser) == TOKEN_COMMA)
            parser->at++;
        uint32_t first = parser->at;
        if (ends_block(peek(parser)) ||
            (starts_case(parser, first) && parent->kind != NODE_CLASS) ||
            ((peek(parser) == TOKEN_CATCH || peek(parser) == TOKEN_FINALLY) &&
             role_at(parser, parser->block_end) == ROLE_RESCUED))
            return;
        parse_statement(parser, parent, STOP_NONE);
        if (parser->at == first)
            parser->at = after(parser, first);
    }
}

void parse_block_from(Parser *parser, Node *parent, uint32_t first) {
    uint32_t outer_end = parser->block_end;
    uint32_t end = parser->block_end = parser->tokens[parser->at].mate;
    parser->at = first;
    if (role_at(parser, end) == ROLE_RESCUED)
        parse_rescued_statements(parser, parent);
    for (; parser->at < end; parser->at++) // the step passes a stray `case` or handler
        parse_statements(parser, parent);
    parser->block_end = outer_end;
    parser->at = end + 1;
}

void parse_block(Parser *parser, Node *parent) {
    parse_block_from(parser, parent, parser->at + 1);
}

void parse_body(Parser *parser, Node *parent, Stops stops) {
    if (peek(parser) == TOKEN_END && parser->tokens[parser->at].len == 0)
        parser->at++;
    if (peek(parser) == TOKEN_OPEN_BRACE)
        parse_block(parser, parent);
    else if (!ends_statement(peek(parser)))
        parse_statement(parser, parent, stops);
}

static void parse_bare_block(Parser *parser, Node *parent) {
    Node *block = node_open(parser, parent, NODE_BLOCK, parser->at);
    parse_block(parser, block);
    node_close(parser, block);
}

bool parse_control(Parser *parser, Node *parent, const Prefix *prefix, Stops stops) {
    switch (peek(parser)) {
    case TOKEN_IF:
    case TOKEN_UNLESS:
        parse_if(parser, parent, stops);
        return true;
    case TOKEN_WHILE:
    case TOKEN_UNTIL:
    case TOKEN_DO:
    case TOKEN_FOR:
    case TOKEN_LOOP:
        parse_loop(parser, parent, prefix->label, stops);
        return true;
    case TOKEN_SWITCH:
        parse_switch(parser, parent);
        parent->child->name = prefix->label;
        return true;
    case TOKEN_TRY:
        parse_try(parser, parent);
        return true;
    case TOKEN_WITH:
        parse_with(parser, parent);
        return true;
    case TOKEN_ASSERT:
        parse_assert(parser, parent);
        return true;
    case TOKEN_RETURN:
    case TOKEN_THROW:
    case TOKEN_BREAK:
    case TOKEN_CONTINUE:
    case TOKEN_GOTO:
    case TOKEN_RETRY:
        parse_jump(parser, parent, stops);
        return true;
    case TOKEN_OPEN_BRACE:
        if (role_at(parser, parser->at) == ROLE_DATA ||
            role_at(parser, parser->at) == ROLE_LAMBDA || (prefix->flags & NODE_DEFAULT_EXPORT))
            return false;
        parse_bare_block(parser, parent);
        parent->child->name = prefix->label;
        return true;
    default:
        return false;
    }
}

static bool parse_definition(Parser *parser, Node *parent, const Prefix *prefix, Stops stops) {
    switch (peek(parser)) {
    case TOKEN_FUNCTION:
        parse_function(parser, parent, prefix, stops);
        return true;
    case TOKEN_CLASS:
    case TOKEN_INTERFACE:
    case TOKEN_IMPL:
        parse_class(parser, parent, prefix);
        return true;
    case TOKEN_TYPE:
        parse_type_definition(parser, parent, prefix);
        return true;
    case TOKEN_NAMESPACE:
    case TOKEN_COMPANION:
        parse_namespace(parser, parent);
        return true;
    case TOKEN_DECLARE:
        parse_declaration(parser, parent, prefix);
        return true;
    case TOKEN_IMPORT:
    case TOKEN_EXPORT:
    case TOKEN_FROM:
        parse_import(parser);
        return true;
    default:
        return false;
    }
}

static void parse_after_prefix(Parser *parser, Node *parent, const Prefix *prefix, Stops stops) {
    const Grammar *grammar = parser->grammar;
    TokenKind kind = peek(parser);
    if (ends_statement(kind) ||
        (parent->kind == NODE_CLASS && parse_member(parser, parent, prefix)))
        return;
    if ((kind >= TOKEN_FIRST_STRUCTURAL || kind == TOKEN_OPEN_BRACE) &&
        (parse_control(parser, parent, prefix, stops) ||
         parse_definition(parser, parent, prefix, stops)))
        return;
    if (kind >= TOKEN_FIRST_STRUCTURAL) {
        parser->at++; // an `else` or `catch` that has lost its statement
        return;
    }
    if (grammar->types == TYPES_FIRST && !stops && parse_typed_declaration(parser, parent, prefix))
        return;
    if (role_at(parser, parser->at) == ROLE_REQUIRE && parse_require(parser))
        return;
    if (!grammar->trailing_lambdas || !parse_loop_call(parser, parent))
        parse_expression_statement(parser, parent, prefix, stops);
}

static void skip_test_code(Parser *parser, const Prefix *prefix) {
    if (prefix->test_only == ROLE_TEST_BLOCK) {
        parser->at = parser->block_end;
        return;
    }
    // An item ends with its body or semicolon, and a field with its comma.
    bool is_field = peek(parser) == TOKEN_NAME;
    for (TokenKind kind = peek(parser); !ends_statement(kind); kind = peek(parser)) {
        parser->at = after(parser, parser->at);
        if (kind == TOKEN_OPEN_BRACE || (kind == TOKEN_COMMA && is_field))
            return;
    }
}

static bool starts_label(const Parser *parser, const Node *parent) {
    return peek(parser) == TOKEN_NAME && kind_at(parser, parser->at + 1) == TOKEN_COLON &&
           parser->grammar->labels && parent->kind != NODE_CLASS;
}

void parse_plain_statement(Parser *parser, Node *parent, Stops stops) {
    if (gave_up(parser))
        return;
    uint32_t label = 0;
    while (starts_label(parser, parent)) {
        if (parse_label_loop(parser, parent))
            return;
        label = parser->at;
        parser->at = skip_ends(parser, label + 2);
        if (starts_case(parser, parser->at))
            return;
    }
    Prefix prefix = {.first = parser->at, .label = label};
    parse_prefix(parser, &prefix);
    if (prefix.test_only)
        skip_test_code(parser, &prefix);
    else
        parse_after_prefix(parser, parent, &prefix, stops);
}

void parse_statement(Parser *parser, Node *parent, Stops stops) {
    if (parser->grammar->trailers)
        parse_trailed_statement(parser, parent);
    else
        parse_plain_statement(parser, parent, stops);
}
