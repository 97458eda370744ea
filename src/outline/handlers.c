// `try` with its handlers, and blocks that hold a resource.
#include "outline/parser.h"

// Splits what a handler catches from the variable that takes it.
static void take_caught(const Parser *parser, Node *handler, Span caught) {
    while (!span_empty(caught) && (kind_at(parser, caught.first) == TOKEN_MODIFIER ||
                                   kind_at(parser, caught.first) == TOKEN_STAR))
        caught.first++;
    if (span_empty(caught))
        return;
    uint32_t last = caught.end - 1;
    handler->type = caught;
    if (parser->grammar->suites) {
        handler->type.end = find_kind(parser, caught, TOKEN_AS);
        if (handler->type.end < last)
            handler->name = last;
    } else if (parser->grammar->types == TYPES_AFTER_COLON) {
        uint32_t colon = find_kind(parser, caught, TOKEN_COLON);
        if (kind_at(parser, caught.first) == TOKEN_NAME)
            handler->name = caught.first;
        // A language that cannot choose by type catches all, whatever the variable is said to be.
        bool chooses = colon < caught.end && !parser->grammar->objects;
        handler->type = chooses ? (Span){colon + 1, caught.end} : (Span){0};
    } else if (last > caught.first && kind_at(parser, last) == TOKEN_NAME &&
               token_ends_value(kind_at(parser, last - 1))) {
        handler->name = last;
        handler->type.end = last;
    }
}

static void parse_catch(Parser *parser, Node *attempt) {
    Node *handler = node_open(parser, attempt, NODE_CATCH, parser->at++);
    parse_condition(parser, handler);
    take_caught(parser, handler, handler->head);
    handler->head = (Span){0};
    if (accept_token(parser, TOKEN_GUARD) && peek(parser) == TOKEN_OPEN_PAREN)
        handler->value = scan_group(parser, handler);
    parse_body(parser, handler, STOP_NONE);
    node_close(parser, handler);
}

static void parse_handlers(Parser *parser, Node *attempt) {
    for (;;) {
        // Where a whole body may have handlers, one after the end of a statement is the body's.
        uint32_t next = parser->grammar->trailers ? parser->at : skip_ends(parser, parser->at);
        TokenKind kind = kind_at(parser, next);
        if (kind != TOKEN_CATCH && kind != TOKEN_FINALLY &&
            (kind != TOKEN_ELSE || !parser->grammar->suites))
            break;
        parser->at = next;
        if (kind == TOKEN_CATCH)
            parse_catch(parser, attempt);
        else
            parse_else(parser, attempt, kind == TOKEN_ELSE ? NODE_ELSE : NODE_FINALLY, STOP_NONE);
    }
    node_close(parser, attempt);
}

void parse_try(Parser *parser, Node *parent) {
    Node *attempt = node_open(parser, parent, NODE_TRY, parser->at++);
    Node *block = node_open(parser, attempt, NODE_BLOCK, parser->at);
    if (peek(parser) == TOKEN_OPEN_PAREN)
        block->head = scan_group(parser, block);
    if (peek(parser) == TOKEN_OPEN_BRACE)
        parse_block(parser, block);
    node_close(parser, block);
    parse_handlers(parser, attempt);
}

void parse_rescued_statements(Parser *parser, Node *parent) {
    Node *attempt = node_open(parser, parent, NODE_TRY, parser->at);
    Node *block = node_open(parser, attempt, NODE_BLOCK, parser->at);
    parse_statements(parser, block);
    node_close(parser, block);
    parse_handlers(parser, attempt);
}

void parse_with(Parser *parser, Node *parent) {
    Node *block = node_open(parser, parent, NODE_BLOCK, parser->at++);
    parse_condition(parser, block);
    parse_body(parser, block, STOP_NONE);
    node_close(parser, block);
}
