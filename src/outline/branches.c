// `if` and `switch`, in all their forms.
#include "outline/parser.h"

void parse_condition(Parser *parser, Node *node) {
    if (!parser->grammar->bare_headers) {
        if (peek(parser) == TOKEN_OPEN_PAREN)
            node->head = scan_group(parser, node);
        return;
    }
    if (accept_token(parser, TOKEN_DECLARE))
        node->flags |= NODE_PATTERN;
    node->head = scan(parser, node, STOP_BODY);
}

// The semicolon after a statement that comes before the condition of `keyword`, or 0.
static uint32_t clause_end(const Parser *parser, uint32_t keyword) {
    if (!parser->grammar->header_clauses)
        return 0;
    uint32_t index = keyword + 1;
    for (bool literal = false; !ends_statement(kind_at(parser, index));
         index = after(parser, index)) {
        if (is_body(parser, index) && !literal)
            return 0;
        literal = kind_at(parser, index) == TOKEN_FUNCTION || (literal && !is_body(parser, index));
    }
    return kind_at(parser, index) == TOKEN_END && parser->tokens[index].len > 0 ? index : 0;
}

// Moves from the keyword to the condition, and returns where the construct's node starts.
static uint32_t parse_clause(Parser *parser, Node *parent) {
    uint32_t keyword = parser->at++;
    uint32_t end = clause_end(parser, keyword);
    if (!end)
        return keyword;
    if (parser->at < end)
        parse_expression_statement(parser, parent, &(Prefix){.first = parser->at}, STOP_NONE);
    return parser->at = end + 1;
}

static void parse_arm(Parser *parser, Node *branch, uint32_t first, Stops stops) {
    Node *arm = node_open(parser, branch, NODE_ARM, first);
    if (kind_at(parser, first) == TOKEN_UNLESS)
        arm->flags = NODE_NEGATED;
    parse_condition(parser, arm);
    parse_body(parser, arm, stops);
    node_close(parser, arm);
}

void parse_else(Parser *parser, Node *parent, NodeKind kind, Stops stops) {
    Node *node = node_open(parser, parent, kind, parser->at++);
    parse_body(parser, node, stops);
    node_close(parser, node);
}

// A chain of `else if` is flat, however long.
void parse_if(Parser *parser, Node *parent, Stops stops) {
    uint32_t first = parse_clause(parser, parent);
    Node *branch = node_open(parser, parent, NODE_IF, first);
    for (;;) {
        parse_arm(parser, branch, first, stops);
        first = skip_ends(parser, parser->at);
        if (kind_at(parser, first) == TOKEN_ELSE_IF) {
            parser->at = first + 1;
        } else if (kind_at(parser, first) != TOKEN_ELSE ||
                   kind_at(parser, first + 1) == TOKEN_ARROW) {
            break;
        } else if (kind_at(parser, first + 1) == TOKEN_IF && !clause_end(parser, first + 1)) {
            parser->at = first + 2;
        } else {
            parser->at = first;
            parse_else(parser, branch, NODE_ELSE, stops);
            break;
        }
    }
    node_close(parser, branch);
}

void parse_assert(Parser *parser, Node *parent) {
    Node *branch = node_open(parser, parent, NODE_IF, parser->at);
    Node *arm = node_open(parser, branch, NODE_ARM, parser->at++);
    arm->flags = NODE_NEGATED;
    arm->head = scan(parser, arm, STOP_COMMA);
    Node *failure = node_open(parser, arm, NODE_THROW, parser->at);
    if (accept_token(parser, TOKEN_COMMA))
        failure->value = scan(parser, failure, STOP_NONE);
    node_close(parser, failure);
    node_close(parser, arm);
    node_close(parser, branch);
}

bool parse_let_else(Parser *parser, Node *parent) {
    uint32_t word = parser->at + 1;
    while (!ends_statement(kind_at(parser, word)) && kind_at(parser, word) != TOKEN_ELSE &&
           kind_at(parser, word) != TOKEN_DECLARE)
        word = after(parser, word);
    // An `else` after a brace belongs to an `if`.
    if (kind_at(parser, word) != TOKEN_ELSE || kind_at(parser, word - 1) == TOKEN_CLOSE_BRACE)
        return false;
    Node *branch = node_open(parser, parent, NODE_IF, parser->at);
    Node *arm = node_open(parser, branch, NODE_ARM, parser->at++);
    arm->flags = NODE_NEGATED | NODE_PATTERN;
    arm->head = scan(parser, arm, STOP_NONE);
    if (accept_token(parser, TOKEN_ELSE))
        parse_body(parser, arm, STOP_NONE);
    node_close(parser, arm);
    node_close(parser, branch);
    return true;
}

static bool is_default(const Parser *parser, uint32_t index) {
    return role_at(parser, index) == ROLE_DEFAULT &&
           (kind_at(parser, index + 1) == TOKEN_COLON || kind_at(parser, index + 1) == TOKEN_ARROW);
}

bool starts_case(const Parser *parser, uint32_t index) {
    return kind_at(parser, index) == TOKEN_CASE || is_default(parser, index);
}

static void parse_patterns(Parser *parser, Node *arm) {
    bool has_word = accept_token(parser, TOKEN_CASE);
    Stops ends = has_word ? STOP_COLON | STOP_ARROW : STOP_ARROW;
    if (parser->grammar->suites)
        ends = STOP_BODY;
    if (peek(parser) == TOKEN_OPEN_PAREN && parser->tokens[parser->at].len == 0)
        arm->head = scan_group(parser, arm);
    else
        arm->head = scan(parser, arm, ends | STOP_GUARD);
    if (accept_token(parser, TOKEN_IF) || accept_token(parser, TOKEN_GUARD)) {
        arm->value = scan(parser, arm, ends);
    } else if (arm->head.end == arm->head.first + 1 &&
               str_eq(text_at(parser, arm->head.first), STR("_"))) {
        arm->kind = NODE_ELSE;
        arm->head = (Span){0};
    }
}

static void parse_case(Parser *parser, Node *branch) {
    Node *arm = node_open(parser, branch, NODE_ARM, parser->at);
    if (peek(parser) == TOKEN_ELSE || is_default(parser, parser->at)) {
        arm->kind = NODE_ELSE;
        parser->at++;
    } else {
        parse_patterns(parser, arm);
    }
    if (accept_token(parser, TOKEN_COLON)) {
        branch->flags |= NODE_BREAKABLE | (parser->grammar->falls ? NODE_FALLS : 0);
        parse_statements(parser, arm);
    } else if (accept_token(parser, TOKEN_ARROW) || peek(parser) == TOKEN_OPEN_BRACE) {
        if (kind_at(parser, arm->span.first) == TOKEN_CASE && parser->grammar->falls)
            branch->flags |= NODE_BREAKABLE;
        parse_body(parser, arm, STOP_COMMA);
    }
    node_close(parser, arm);
}

static void parse_cases(Parser *parser, Node *branch) {
    uint32_t outer_end = parser->block_end;
    uint32_t end = parser->block_end = parser->tokens[parser->at++].mate;
    while (parser->at < end) {
        if (ends_statement(peek(parser)) || peek(parser) == TOKEN_COMMA)
            parser->at++;
        else
            parse_case(parser, branch);
    }
    parser->block_end = outer_end;
    parser->at = end + 1;
}

void parse_switch(Parser *parser, Node *parent) {
    uint32_t keyword = parser->at;
    Node *branch = node_open(parser, parent, NODE_SWITCH, parse_clause(parser, parent));
    // A switch expression may follow its subject.
    if (parser->grammar->types == TYPES_FIRST && peek(parser) == TOKEN_OPEN_BRACE)
        branch->head = (Span){chain_start(parser, keyword), keyword};
    else
        parse_condition(parser, branch);
    if (peek(parser) == TOKEN_OPEN_BRACE)
        parse_cases(parser, branch);
    node_close(parser, branch);
}
