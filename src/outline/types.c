// Finds where a type ends.
#include "outline/parser.h"

enum { MOST_CONDITIONS = 8 }; // in one conditional type, which bounds looking ahead for one

// Whether a brace after this token is a type, and not the body that follows one.
static bool wants_type(TokenKind kind) {
    switch (kind) {
    case TOKEN_COLON:
    case TOKEN_ARROW:
    case TOKEN_ASSIGN:
    case TOKEN_PIPE:
    case TOKEN_AMPERSAND:
    case TOKEN_EXTENDS:
    case TOKEN_IS_TYPE:
    case TOKEN_MODIFIER:
    case TOKEN_CLASS:
    case TOKEN_INTERFACE:
        return true;
    default:
        return false;
    }
}

// Whether an arrow after this token belongs to a function's type: `(a: A) => B`, `(A) -> B`.
static bool is_function_type(const Parser *parser, uint32_t last) {
    if (kind_at(parser, last) != TOKEN_CLOSE_PAREN)
        return false;
    Span parameters = inside(parser, parser->tokens[last].mate);
    return !parser->grammar->arrow_lambdas || parameters.end <= parameters.first + 1 ||
           kind_at(parser, parameters.first) == TOKEN_SPREAD ||
           find_kind(parser, parameters, TOKEN_COMMA) < parameters.end ||
           find_kind(parser, parameters, TOKEN_COLON) < parameters.end;
}

uint32_t skip_type(const Parser *parser, uint32_t index) {
    for (unsigned conditions = 0, colons = 0;; index = after(parser, index)) {
        TokenKind kind = kind_at(parser, index);
        TokenKind before = kind_at(parser, index - 1);
        if (ends_statement(kind) || is_assignment(kind) || kind == TOKEN_COMMA ||
            kind == TOKEN_WHERE || kind == TOKEN_IN || kind == TOKEN_ELSE)
            return index;
        if (kind == TOKEN_OPEN_BRACE && !wants_type(before) &&
            !(before == TOKEN_QUESTION && parser->grammar->objects))
            return index;
        if (kind == TOKEN_ARROW && !is_function_type(parser, index - 1))
            return index;
        // Only a conditional type has a colon of its own.
        conditions += kind == TOKEN_EXTENDS && conditions < MOST_CONDITIONS;
        if (kind == TOKEN_COLON && ++colons > conditions)
            return index;
    }
}

static uint32_t skip_type_path(const Parser *parser, uint32_t index) {
    for (;; index++) {
        TokenKind kind = kind_at(parser, index);
        if (kind != TOKEN_NAME && kind != TOKEN_NULL && kind != TOKEN_FALSE && kind != TOKEN_SELF)
            return 0;
        if (kind_at(parser, ++index) == TOKEN_OPEN_TYPES)
            index = after(parser, index);
        if (kind_at(parser, index) != TOKEN_DOT && kind_at(parser, index) != TOKEN_PIPE)
            return index;
    }
}

static bool is_tuple_type(const Parser *parser, uint32_t index) {
    if (kind_at(parser, index) != TOKEN_OPEN_PAREN)
        return false;
    Span parts = inside(parser, index);
    return find_kind(parser, parts, TOKEN_COMMA) < parts.end;
}

uint32_t name_after_type(const Parser *parser, uint32_t index) {
    index += kind_at(parser, index) == TOKEN_QUESTION;
    index = is_tuple_type(parser, index) ? after(parser, index) : skip_type_path(parser, index);
    while (kind_at(parser, index) == TOKEN_QUESTION || kind_at(parser, index) == TOKEN_OPEN_SQUARE)
        index = after(parser, index);
    return kind_at(parser, index) == TOKEN_NAME ? index : 0;
}
