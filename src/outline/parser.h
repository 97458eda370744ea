// The outline's builder, shared by the files of this folder.
//
// Each parse_ function starts at the cursor, adds nodes to `parent` and leaves the cursor after
// what it took. None takes the TOKEN_END, comma or closer that ends its statement.
#ifndef OUTLINE_PARSER_H
#define OUTLINE_PARSER_H

#include "base/table.h"
#include "outline/outline.h"

typedef struct {
    const Token *tokens;
    uint32_t at;
    uint32_t block_end; // the closer of the innermost block
    unsigned depth;     // of open nodes
    const Grammar *grammar;
    Arena *arena;
    Node *spare, *spare_end;
    Table gotos; // label -> where it is jumped to from; filled at the first label
    bool gotos_listed;
    Outline outline;
} Parser;

// Where an expression ends, besides at the end of its statement.
typedef enum {
    STOP_NONE = 0,
    STOP_COMMA = 1 << 0,
    STOP_COLON = 1 << 1,
    STOP_ARROW = 1 << 2,
    STOP_ASSIGN = 1 << 3,
    STOP_BODY = 1 << 4, // the brace after a header
    STOP_GUARD = 1 << 5,
    STOP_LAST = STOP_GUARD,
} Stop;
typedef unsigned Stops;

// The decorators and modifiers before a statement.
typedef struct {
    uint32_t first; // after the decorators
    Span decorators;
    uint32_t label;
    uint16_t flags; // NodeFlag
    TokenRole test_only;
} Prefix;

// The cursor.

static inline TokenKind kind_at(const Parser *parser, uint32_t index) {
    return parser->tokens[index].kind;
}

static inline TokenRole role_at(const Parser *parser, uint32_t index) {
    return parser->tokens[index].role;
}

static inline TokenKind peek(const Parser *parser) {
    return kind_at(parser, parser->at);
}

static inline bool accept_token(Parser *parser, TokenKind kind) {
    bool found = peek(parser) == kind;
    parser->at += found;
    return found;
}

static inline uint32_t after(const Parser *parser, uint32_t index) {
    return token_after(parser->outline.tokens, index);
}

static inline Span inside(const Parser *parser, uint32_t opener) {
    return (Span){opener + 1, parser->tokens[opener].mate};
}

static inline Str text_at(const Parser *parser, uint32_t index) {
    return token_text(parser->outline.tokens, index);
}

static inline bool ends_block(TokenKind kind) {
    return kind == TOKEN_EOF || token_closes(kind);
}

static inline bool ends_statement(TokenKind kind) {
    return kind == TOKEN_END || kind == TOKEN_TRAILER || ends_block(kind);
}

static inline bool is_body(const Parser *parser, uint32_t index) {
    return kind_at(parser, index) == TOKEN_OPEN_BRACE && role_at(parser, index) == ROLE_NONE;
}

static inline uint32_t skip_ends(const Parser *parser, uint32_t index) {
    while (kind_at(parser, index) == TOKEN_END)
        index++;
    return index;
}

// The first token of `kind` in `span` that is in no group, or `span.end`.
static inline uint32_t find_kind(const Parser *parser, Span span, TokenKind kind) {
    uint32_t index = span.first;
    while (index < span.end && kind_at(parser, index) != kind)
        index = after(parser, index);
    return index < span.end ? index : span.end;
}

static inline uint32_t statement_end(const Parser *parser, uint32_t index) {
    while (!ends_statement(kind_at(parser, index)))
        index = after(parser, index);
    return index;
}

// outline.c. While a node is open, its children are listed last first.
Node *node_open(Parser *parser, Node *parent, NodeKind kind, uint32_t first);
void node_close(Parser *parser, Node *node);
// Past MAX_NESTING: skips what is left of the block, and returns true.
bool gave_up(Parser *parser);
// Turns the last expression of a closed function, in each of its branches, into a NODE_RETURN.
void mark_result(const Parser *parser, Node *function);

// prefix.c
void parse_prefix(Parser *parser, Prefix *prefix);
uint32_t skip_decorators(const Parser *parser, uint32_t index);
Node *node_open_prefixed(Parser *parser, Node *parent, NodeKind kind, const Prefix *prefix);

// statements.c
void parse_statements(Parser *parser, Node *parent); // up to a closer or the next case
void parse_block(Parser *parser, Node *parent);      // the statements in the braces at the cursor
void parse_block_from(Parser *parser, Node *parent, uint32_t first); // but those before `first`
void parse_body(Parser *parser, Node *parent, Stops stops);          // a block or one statement
void parse_statement(Parser *parser, Node *parent, Stops stops);
void parse_plain_statement(Parser *parser, Node *parent, Stops stops); // without its trailers
// Takes a statement that starts with a word of control flow, or returns false.
bool parse_control(Parser *parser, Node *parent, const Prefix *prefix, Stops stops);

// expressions.c. Scanning an expression gives `owner` the nodes embedded in it.
Span scan(Parser *parser, Node *owner, Stops stops);
Span scan_group(Parser *parser, Node *owner); // returns the inside
// Scans only the groups of `span`, so that nothing can run past it. Leaves the cursor alone.
void scan_groups(Parser *parser, Node *owner, Span span);
uint32_t chain_start(const Parser *parser, uint32_t end); // of the operand that ends there

// declarations.c
void parse_expression_statement(Parser *parser, Node *parent, const Prefix *prefix, Stops stops);
void parse_declaration(Parser *parser, Node *parent, const Prefix *prefix); // at TOKEN_DECLARE
void parse_variables(Parser *parser, Node *parent, const Prefix *prefix, Span type);
// At the parentheses of `var (…)` or `type (…)`.
typedef void GroupItem(Parser *parser, Node *parent, const Prefix *prefix);
void parse_group(Parser *parser, Node *parent, GroupItem *parse_item);
// Takes a `Type name` variable or function, or returns false.
bool parse_typed_declaration(Parser *parser, Node *parent, const Prefix *prefix);

// types.c
uint32_t skip_type(const Parser *parser, uint32_t index); // of a type that follows its name
// The name in `Type name`, if that starts at `index`, or else 0.
uint32_t name_after_type(const Parser *parser, uint32_t index);

// branches.c
void parse_condition(Parser *parser, Node *node); // into `head`
void parse_if(Parser *parser, Node *parent, Stops stops);
void parse_else(Parser *parser, Node *parent, NodeKind kind, Stops stops); // a word and its body
void parse_switch(Parser *parser, Node *parent);
void parse_assert(Parser *parser, Node *parent);
bool starts_case(const Parser *parser, uint32_t index);
// Takes `let pattern = value else {}`, or returns false.
bool parse_let_else(Parser *parser, Node *parent);

// handlers.c
void parse_try(Parser *parser, Node *parent);
void parse_rescued_statements(Parser *parser, Node *parent); // and the handlers after them
void parse_with(Parser *parser, Node *parent);

// jumps.c
void parse_jump(Parser *parser, Node *parent, Stops stops);
// Takes the rest of the block if a later `goto` comes back to the label at the cursor.
bool parse_label_loop(Parser *parser, Node *parent);

// loops.c
void parse_loop(Parser *parser, Node *parent, uint32_t label, Stops stops);
// Takes a call with a lambda that is a loop, or returns false.
bool parse_loop_call(Parser *parser, Node *parent);

// trailers.c
void parse_trailed_statement(Parser *parser, Node *parent);

// functions.c
void parse_function(Parser *parser, Node *parent, const Prefix *prefix, Stops stops);
// At the parameters of a function that has no keyword.
Node *parse_method(Parser *parser, Node *parent, const Prefix *prefix, uint32_t name);
void parse_result(Parser *parser, Node *function, Stops stops); // a body that is an expression
// Returns NULL, with the cursor past it, for what turns out to be the type of a function.
Node *parse_function_literal(Parser *parser, Node *owner, Stops stops);
Node *parse_arrow_lambda(Parser *parser, Node *owner, uint32_t parameters, Stops stops);
Node *parse_brace_lambda(Parser *parser, Node *owner);
Span brace_lambda_parameters(const Parser *parser, uint32_t brace);
void parse_brace_lambda_body(Parser *parser, Node *parent);
uint32_t lambda_start(const Parser *parser, uint32_t index); // back over modifiers and generics

// parameters.c
void parse_parameters(Parser *parser, Node *owner, Span list); // leaves the cursor alone

// classes.c
Node *parse_class(Parser *parser, Node *parent, const Prefix *prefix);
void parse_type_definition(Parser *parser, Node *parent, const Prefix *prefix);
void parse_namespace(Parser *parser, Node *parent); // or a companion
// Takes a member that starts with no keyword, or returns false.
bool parse_member(Parser *parser, Node *owner, const Prefix *prefix);

#endif
