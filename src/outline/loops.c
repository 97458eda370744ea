// Every loop but those of `goto` and trailers.
#include "outline/parser.h"

// A loop's variables without their keyword, modifiers or type.
static Span bare_variables(const Parser *parser, Span span) {
    span.first = skip_decorators(parser, span.first);
    while (span.first < span.end && (kind_at(parser, span.first) == TOKEN_DECLARE ||
                                     kind_at(parser, span.first) == TOKEN_MODIFIER))
        span.first++;
    uint32_t name = parser->grammar->types == TYPES_FIRST ? name_after_type(parser, span.first) : 0;
    if (span_holds(span, name))
        span.first = name;
    return span_empty(span) ? (Span){0} : span;
}

static void split_clauses(const Parser *parser, Node *loop, Span header, uint32_t first_end) {
    uint32_t second_end = find_kind(parser, (Span){first_end + 1, header.end}, TOKEN_END);
    loop->value = bare_variables(parser, (Span){header.first, first_end});
    loop->head = (Span){first_end + 1, second_end};
    if (second_end < header.end)
        loop->target = (Span){second_end + 1, header.end};
}

static void split_for_header(const Parser *parser, Node *loop, Span header) {
    uint32_t end = find_kind(parser, header, TOKEN_END);
    if (end < header.end) {
        split_clauses(parser, loop, header, end);
        return;
    }
    uint32_t colon = find_kind(parser, header, TOKEN_COLON);
    uint32_t in = find_kind(parser, header, TOKEN_IN);
    uint32_t as = find_kind(parser, header, TOKEN_AS);
    uint32_t divider = in < header.end ? in : colon;
    loop->loop = LOOP_EACH;
    if (as < header.end && in == header.end) {
        loop->head = (Span){header.first, as};
        loop->target = (Span){as + 1, header.end};
    } else if (divider < header.end) {
        uint32_t target_end = colon < divider ? colon : divider;
        target_end -= kind_at(parser, target_end - 1) == TOKEN_ASSIGN;
        loop->target = bare_variables(parser, (Span){header.first, target_end});
        loop->head = (Span){divider + 1, header.end};
    } else {
        loop->loop = LOOP_WHILE;
        loop->head = header;
    }
}

static void parse_for_header(Parser *parser, Node *loop) {
    accept_token(parser, TOKEN_AWAIT);
    Span header = {parser->at, parser->at};
    if (parser->grammar->bare_headers) {
        scan(parser, loop, STOP_BODY);
        for (int i = 0; i < 2 && parser->grammar->header_clauses && accept_token(parser, TOKEN_END);
             i++)
            scan(parser, loop, STOP_BODY);
        header.end = parser->at;
    } else if (peek(parser) == TOKEN_OPEN_PAREN) {
        header = scan_group(parser, loop);
    }
    split_for_header(parser, loop, header);
}

static void parse_do(Parser *parser, Node *loop) {
    loop->loop = LOOP_DO;
    parse_body(parser, loop, STOP_NONE);
    uint32_t word = skip_ends(parser, parser->at);
    if (kind_at(parser, word) == TOKEN_WHILE) {
        parser->at = word + 1;
        parse_condition(parser, loop);
    }
}

void parse_loop(Parser *parser, Node *parent, uint32_t label, Stops stops) {
    TokenKind word = peek(parser);
    Node *loop = node_open(parser, parent, NODE_LOOP, parser->at++);
    loop->name = label;
    if (word == TOKEN_UNTIL)
        loop->flags = NODE_NEGATED;
    if (word == TOKEN_FOR)
        parse_for_header(parser, loop);
    else if (word == TOKEN_WHILE || word == TOKEN_UNTIL)
        parse_condition(parser, loop);

    if (word == TOKEN_DO)
        parse_do(parser, loop);
    else
        parse_body(parser, loop, stops);
    uint32_t next = skip_ends(parser, parser->at);
    if (parser->grammar->suites && kind_at(parser, next) == TOKEN_ELSE) {
        parser->at = next;
        parse_else(parser, loop, NODE_ELSE, stops);
    }
    node_close(parser, loop);
}

// The lambda that ends the chain at the cursor, if that is the whole statement; else 0.
static uint32_t final_lambda(const Parser *parser) {
    uint32_t last = 0;
    uint32_t index = parser->at;
    for (;; index = after(parser, index)) {
        TokenKind kind = kind_at(parser, index);
        bool operand = token_ends_value(kind) && !token_closes(kind) &&
                       (!last || kind_at(parser, last) == TOKEN_DOT);
        if (!operand && kind != TOKEN_DOT && !token_opens(kind))
            break;
        last = index;
    }
    bool is_lambda =
        kind_at(parser, last) == TOKEN_OPEN_BRACE && role_at(parser, last) == ROLE_LAMBDA;
    return is_lambda && ends_statement(kind_at(parser, index)) ? last : 0;
}

bool parse_loop_call(Parser *parser, Node *parent) {
    uint32_t first = parser->at;
    uint32_t lambda = final_lambda(parser);
    if (lambda <= first || kind_at(parser, lambda - 1) != TOKEN_CLOSE_PAREN)
        return false;
    uint32_t arguments = parser->tokens[lambda - 1].mate;
    uint32_t word = arguments - 1;
    TokenRole role = role_at(parser, word);
    if (word < first ||
        (role != ROLE_TIMES && (word == first || (role != ROLE_EACH && role != ROLE_STEPS))))
        return false;

    Node *loop = node_open(parser, parent, NODE_LOOP, first);
    loop->loop = role == ROLE_TIMES ? LOOP_TIMES : LOOP_EACH;
    loop->name = word;
    if (word == first)
        loop->head = inside(parser, arguments);
    else
        loop->head = (Span){first, role == ROLE_STEPS ? lambda : word - 1};
    scan_groups(parser, loop, loop->head);
    loop->target = brace_lambda_parameters(parser, lambda);
    parser->at = lambda;
    parse_brace_lambda_body(parser, loop);
    node_close(parser, loop);
    return true;
}
