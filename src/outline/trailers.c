// Statements with a condition or handler after them: `retry if again`.
#include "outline/parser.h"

static void parse_up_to(Parser *parser, Node *parent, uint32_t end);

// The statement, and whatever follows its `end` on the line.
static void parse_whole(Parser *parser, Node *parent, uint32_t end) {
    parse_plain_statement(parser, parent, STOP_NONE);
    while (parser->at < end) {
        Node *rest = node_open(parser, parent, NODE_STATEMENT, parser->at);
        rest->value = scan(parser, rest, STOP_NONE);
        parser->at += span_empty(rest->value);
        node_close(parser, rest);
    }
}

static void parse_guarded(Parser *parser, Node *node, uint32_t trailer) {
    TokenRole role = role_at(parser, trailer);
    if (role == ROLE_UNLESS || role == ROLE_UNTIL)
        node->flags = NODE_NEGATED;
    parse_up_to(parser, node, trailer);
    parser->at = trailer + 1;
    node->head = scan(parser, node, STOP_NONE);
    node_close(parser, node);
}

static void parse_rescue(Parser *parser, Node *node, uint32_t trailer) {
    Node *block = node_open(parser, node, NODE_BLOCK, parser->at);
    parse_up_to(parser, block, trailer);
    node_close(parser, block);
    Node *handler = node_open(parser, node, NODE_CATCH, trailer);
    parser->at = trailer + 1;
    parse_whole(parser, handler, statement_end(parser, parser->at));
    node_close(parser, handler);
    node_close(parser, node);
}

static void parse_wrapped(Parser *parser, Node *parent, uint32_t trailer) {
    uint32_t first = parser->at;
    TokenRole role = role_at(parser, trailer);
    if (role == ROLE_RESCUE) {
        parse_rescue(parser, node_open(parser, parent, NODE_TRY, first), trailer);
    } else if (role == ROLE_IF || role == ROLE_UNLESS) {
        Node *branch = node_open(parser, parent, NODE_IF, first);
        parse_guarded(parser, node_open(parser, branch, NODE_ARM, first), trailer);
        node_close(parser, branch);
    } else {
        Node *loop = node_open(parser, parent, NODE_LOOP, first);
        loop->loop = peek(parser) == TOKEN_TRY ? LOOP_DO : LOOP_WHILE;
        parse_guarded(parser, loop, trailer);
    }
}

// The last trailer before `end` wraps all that stands before it.
static void parse_up_to(Parser *parser, Node *parent, uint32_t end) {
    if (gave_up(parser))
        return;
    for (uint32_t index = end; index-- > parser->at;) {
        if (token_closes(kind_at(parser, index))) {
            index = parser->tokens[index].mate;
        } else if (kind_at(parser, index) == TOKEN_TRAILER) {
            parse_wrapped(parser, parent, index);
            return;
        }
    }
    parse_whole(parser, parent, end);
}

void parse_trailed_statement(Parser *parser, Node *parent) {
    uint32_t end = statement_end(parser, parser->at);
    while (kind_at(parser, end) == TOKEN_TRAILER)
        end = statement_end(parser, end + 1);
    parse_up_to(parser, parent, end);
}
