// `return`, `throw`, `break` and the like, and the loops that `goto` makes.
#include "outline/parser.h"

// The places that jump to one label, in order.
typedef struct {
    VEC(uint32_t) from;
    size_t passed; // how many lie before the cursor
} Gotos;

static NodeKind jump_kind(TokenKind word) {
    switch (word) {
    case TOKEN_RETURN:
        return NODE_RETURN;
    case TOKEN_THROW:
        return NODE_THROW;
    case TOKEN_BREAK:
        return NODE_BREAK;
    case TOKEN_CONTINUE:
        return NODE_CONTINUE;
    case TOKEN_GOTO:
        return NODE_GOTO;
    default:
        return NODE_RETRY;
    }
}

static bool in_loop(const Node *node) {
    while (node && node->kind != NODE_LOOP && node->kind != NODE_FUNCTION)
        node = node->parent;
    return node && node->kind == NODE_LOOP;
}

static bool names_loop(const Parser *parser, const Node *jump) {
    for (const Node *node = jump; node; node = node->parent)
        if (node->kind == NODE_LOOP &&
            str_eq(text_at(parser, node->name), text_at(parser, jump->name)))
            return true;
    return false;
}

static bool takes_label(const Parser *parser, NodeKind kind) {
    if (role_at(parser, parser->at) == ROLE_LABEL)
        return true;
    return kind != NODE_RETURN && kind != NODE_THROW && !parser->grammar->break_values &&
           (peek(parser) == TOKEN_NAME || peek(parser) == TOKEN_NUMBER);
}

void parse_jump(Parser *parser, Node *parent, Stops stops) {
    Node *jump = node_open(parser, parent, jump_kind(peek(parser)), parser->at);
    if (kind_at(parser, parser->at - 1) == TOKEN_QUESTION)
        stops |= STOP_COLON; // `a ? retry : b`
    parser->at++;
    if (takes_label(parser, jump->kind))
        jump->name = parser->at++;
    else if (jump->kind == NODE_GOTO)
        accept_token(parser, TOKEN_CASE);
    // Where a loop may be a lambda, leaving the lambda and going round are one thing.
    if (jump->kind == NODE_RETURN && jump->name && names_loop(parser, jump))
        jump->kind = NODE_CONTINUE;
    else if (jump->kind == NODE_CONTINUE && parser->grammar->trailers && !in_loop(jump))
        jump->kind = NODE_RETURN;
    jump->value = scan(parser, jump, stops);
    node_close(parser, jump);
}

static void list_gotos(Parser *parser) {
    parser->gotos_listed = true;
    for (uint32_t index = parser->at; index < parser->outline.tokens->len; index++) {
        if (kind_at(parser, index) != TOKEN_GOTO || kind_at(parser, index + 1) != TOKEN_NAME)
            continue;
        Gotos *gotos =
            table_obtain(parser->arena, &parser->gotos, text_at(parser, index + 1), sizeof *gotos);
        PUSH(parser->arena, &gotos->from, index);
    }
}

static bool is_jumped_back_to(Parser *parser, uint32_t label) {
    if (!parser->gotos_listed)
        list_gotos(parser);
    Gotos *gotos = table_get(&parser->gotos, text_at(parser, label));
    if (!gotos)
        return false;
    while (gotos->passed < gotos->from.len && gotos->from.items[gotos->passed] < label)
        gotos->passed++;
    return gotos->passed < gotos->from.len && gotos->from.items[gotos->passed] < parser->block_end;
}

bool parse_label_loop(Parser *parser, Node *parent) {
    uint32_t label = parser->at;
    if ((parent->kind == NODE_LOOP && parent->name == label) || !is_jumped_back_to(parser, label))
        return false;
    Node *loop = node_open(parser, parent, NODE_LOOP, label);
    loop->loop = LOOP_LABEL;
    loop->name = label;
    parse_statements(parser, loop); // from the label again, which may also name a loop after it
    node_close(parser, loop);
    return true;
}
