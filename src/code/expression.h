// Expressions as small trees, in one shape for every language. They are built on demand, for the
// few functions that are judged or consulted.
#ifndef CODE_EXPRESSION_H
#define CODE_EXPRESSION_H

#include "outline/outline.h"

// `await`, `new`, casts, generic arguments and parentheses leave no trace.
typedef enum __attribute__((packed)) {
    EXPR_OPAQUE, // syntax that is not understood; `items` are the expressions within it
    EXPR_NAME,
    EXPR_SELF, // or `super`
    EXPR_NUMBER,
    EXPR_STRING,  // `items` are what is interpolated
    EXPR_LITERAL, // `op` is TOKEN_TRUE, TOKEN_FALSE or TOKEN_NULL
    EXPR_MEMBER,  // `left.token`
    EXPR_INDEX,   // `left[right]`; a slice has a TOKEN_RANGE for its `right`
    EXPR_CALL,    // `left(items)`, with a trailing lambda last; also `Type{items}`
    EXPR_PREFIX,  // `op left`
    EXPR_POSTFIX, // `left op`
    EXPR_BINARY,  // `left op right`, assignments too. A side that is left out is NULL
    EXPR_CHOICE,  // `items ? left : right`
    EXPR_LIST,    // `op` is its opening bracket; TOKEN_OPEN_PAREN for any tuple
    EXPR_PAIR,    // the key `left` and the value `right`, among items
    EXPR_NODE,    // an embedded node of the outline
} ExprKind;

typedef struct Expr {
    const struct Expr *left, *right, *items;
    const struct Expr *next; // among the items of its parent
    const Node *node;
    Span span;
    uint32_t token; // the name, literal or operator; of a call, its last name or 0
    uint16_t height;
    ExprKind kind;
    TokenKind op;
} Expr;

#define EACH_ITEM(item, expr) for (const Expr *item = (expr)->items; item; item = item->next)

// NULL for an empty span. `owner` is the node whose embedded children may lie in it. Takes any
// tokens in linear time, and no tree is higher than MAX_NESTING.
const Expr *expression_of(Arena *arena, const Tokens *tokens, const Language *language,
                          const Node *owner, Span span);

static inline bool expr_is(const Expr *expr, ExprKind kind, TokenKind op) {
    return expr && expr->kind == kind && expr->op == op;
}

static inline bool op_compares(TokenKind op) {
    return op >= TOKEN_EQUAL && op <= TOKEN_IS_TYPE;
}

static inline bool expr_is_lambda(const Expr *expr) {
    return expr && expr->kind == EXPR_NODE && expr->node->kind == NODE_FUNCTION;
}

// Whether its shape alone shows that it is true or false.
bool expr_is_condition(const Expr *expr);

#endif
