// What every lexer gives: one vocabulary, so that later stages need not know the language.
//
// A lexer also levels the syntax. Indentation and `end` become brace tokens, a line break that
// ends a statement becomes TOKEN_END, and a call without parentheses gets them. Such virtual
// tokens have no text.
#ifndef LANG_TOKEN_H
#define LANG_TOKEN_H

#include "base/str.h"

typedef enum __attribute__((packed)) {
    TOKEN_EOF,
    TOKEN_END, // `;`, or the end of a statement's line

    // Any word with no meaning below, and every word after TOKEN_DOT. A sigil (`$`, `@`) is left
    // out; Ruby's `@name` is TOKEN_SELF, TOKEN_DOT and the name.
    TOKEN_NAME,
    TOKEN_NUMBER,
    // A literal's content, without quotes or prefix: strings, characters, symbols, regexes. An
    // interpolated one is pieces with TOKEN_OPEN_HOLE groups between, and begins with a piece.
    TOKEN_STRING,

    // Brackets always pair up, even in broken code; each closer is its opener plus one.
    TOKEN_OPEN_PAREN,
    TOKEN_CLOSE_PAREN,
    TOKEN_OPEN_SQUARE,
    TOKEN_CLOSE_SQUARE,
    TOKEN_OPEN_BRACE,
    TOKEN_CLOSE_BRACE,
    TOKEN_OPEN_HOLE, // code inside a string or markup
    TOKEN_CLOSE_HOLE,
    TOKEN_OPEN_TYPES, // generic arguments: `call<T>(…)`, `List<T>`, `::<T>`
    TOKEN_CLOSE_TYPES,

    TOKEN_DOT, // any member or path step: `.` `?.` `->` `::` `&.` `!!.` `\`
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_QUESTION,
    TOKEN_ARROW,   // `=>`, and `->` where it is no member step
    TOKEN_AT,      // starts a decorator or annotation
    TOKEN_SPREAD,  // `...`
    TOKEN_RECEIVE, // `<-`

    TOKEN_ASSIGN, // `=` `:=`
    TOKEN_ADD_ASSIGN,
    TOKEN_SUBTRACT_ASSIGN,
    TOKEN_SCALE_ASSIGN,   // `*=` `**=` `<<=`
    TOKEN_DEFAULT_ASSIGN, // `||=` `??=`
    TOKEN_OTHER_ASSIGN,
    TOKEN_INCREMENT,
    TOKEN_DECREMENT,

    TOKEN_EQUAL,     // also `===`, and Python's `is`
    TOKEN_NOT_EQUAL, // also `!==`, and Python's `is not`
    TOKEN_LESS,
    TOKEN_LESS_EQUAL,
    TOKEN_GREATER,
    TOKEN_GREATER_EQUAL,
    TOKEN_IN,      // also the `of`, `range` or `as` of a loop header
    TOKEN_IS_TYPE, // `instanceof`, and `is` in Kotlin and C#

    TOKEN_NOT, // prefix only; a postfix `!` gives no token
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_COALESCE, // `??` `?:`
    TOKEN_PLUS,
    TOKEN_MINUS,
    TOKEN_STAR,
    TOKEN_SLASH,
    TOKEN_POWER, // `**` `<<`
    TOKEN_PIPE,
    TOKEN_AMPERSAND,
    TOKEN_RANGE,           // without its upper bound
    TOKEN_RANGE_INCLUSIVE, // with it
    TOKEN_OPERATOR,        // any other

    TOKEN_TRUE,
    TOKEN_FALSE,
    TOKEN_NULL, // `null` `nil` `None` `undefined`
    TOKEN_SELF, // `this` `self` `$this` `Self`
    TOKEN_SUPER,
    TOKEN_NEW,   // prefix only
    TOKEN_AWAIT, // prefix only; Rust's `.await` gives no token
    TOKEN_YIELD,

    // Words from here on shape the outline, and mean nothing to the stages after it.
    TOKEN_FIRST_STRUCTURAL,
    TOKEN_IF = TOKEN_FIRST_STRUCTURAL,
    TOKEN_ELSE,
    TOKEN_ELSE_IF,
    TOKEN_UNLESS,
    TOKEN_WHILE,
    TOKEN_UNTIL,
    TOKEN_DO,
    TOKEN_FOR,
    TOKEN_LOOP,
    TOKEN_SWITCH,
    TOKEN_CASE,
    TOKEN_GUARD, // the `when` of a case or handler
    TOKEN_TRY,
    TOKEN_CATCH,
    TOKEN_FINALLY,
    TOKEN_WITH,
    TOKEN_ASSERT,
    TOKEN_RETURN,
    TOKEN_THROW,
    TOKEN_BREAK,
    TOKEN_CONTINUE,
    TOKEN_GOTO,
    TOKEN_RETRY,
    TOKEN_TRAILER, // `if`, `while` or `rescue` after its statement
    TOKEN_FUNCTION,
    TOKEN_CLASS,
    TOKEN_INTERFACE,
    TOKEN_IMPL,
    TOKEN_TYPE, // gives a type a name
    TOKEN_NAMESPACE,
    TOKEN_COMPANION, // a body whose members belong to the class around it
    TOKEN_IMPORT,
    TOKEN_EXPORT,
    TOKEN_FROM,
    TOKEN_DECLARE,
    TOKEN_MODIFIER,
    TOKEN_EXTENDS,
    TOKEN_WHERE, // starts a clause of a signature: `where`, `throws`
    TOKEN_AS,
} TokenKind;

// What a lexer knows of a token beyond its kind.
typedef enum __attribute__((packed)) {
    ROLE_NONE,

    // Of an opening brace. With none of these it ends a header, or holds data.
    ROLE_DATA,  // holds data, even in a header
    ROLE_BLOCK, // holds statements, even in an expression
    // Is a lambda. Of a word: makes one of the block after it. Of TOKEN_FUNCTION: the body may be a
    // bare expression.
    ROLE_LAMBDA,
    // In an expression, is the body of an anonymous class. Of a word: concerns all members.
    ROLE_MEMBERS,
    // Of a closing brace: the block ends in handlers for its statements.
    ROLE_RESCUED,

    // Of a name.
    ROLE_LABEL,    // after a jump
    ROLE_DEFAULT,  // `default`
    ROLE_REQUIRE,  // a function that loads a module
    ROLE_ACCESSOR, // `get` or `set` after a property
    ROLE_TIMES,    // with a lambda, loops as often as its receiver or argument says
    ROLE_EACH,     // with a lambda, loops over its receiver
    ROLE_STEPS,    // with a lambda, loops over the whole call
    ROLE_MATCH,    // a word that starts a switch if a colon ends the line
    ROLE_CASE,     // a word that starts a case inside a switch

    // Of TOKEN_MODIFIER or TOKEN_DECLARE.
    ROLE_PARTIAL,
    ROLE_FIELD, // makes a parameter a field
    ROLE_VARIADIC,

    // Of TOKEN_AT: what it stands before, or the rest of the block, is only built for tests.
    ROLE_TEST_ITEM,
    ROLE_TEST_BLOCK,

    // Of TOKEN_OPERATOR: nobody waits for the call after it, or sees it fail.
    ROLE_DETACHES,

    // Of TOKEN_TRAILER.
    ROLE_IF,
    ROLE_UNLESS,
    ROLE_WHILE,
    ROLE_UNTIL,
    ROLE_RESCUE,
} TokenRole;

typedef struct {
    uint32_t start, len; // in Tokens.text
    uint32_t mate;       // of a bracket: the index of its partner
    TokenKind kind;
    TokenRole role;
    bool starts_line;
} Token;

// Token indexes [first, end).
typedef struct {
    uint32_t first, end;
} Span;

typedef struct {
    Str text;     // what was lexed: the file, or the code taken out of it
    Token *items; // items[0] is a TOKEN_END, so index 0 can mean "none"; items[len] is TOKEN_EOF
    size_t len, cap;
    VEC(Token) comments; // start and len of each, without its delimiters
    bool balanced;       // no bracket had to be added or dropped
    bool too_deep;       // nesting passed MAX_NESTING, and the tokens are not to be used
    uint32_t unclosed;   // an offset within a string or comment that runs to the end, or 0
} Tokens;

enum {
    MAX_NESTING = 500,
    LOOK_AHEAD = 4, // items from `len` on that are TOKEN_EOF
};

static inline Str token_text(const Tokens *tokens, uint32_t index) {
    return (Str){tokens->text.ptr + tokens->items[index].start, tokens->items[index].len};
}

static inline bool token_opens(TokenKind kind) {
    return kind >= TOKEN_OPEN_PAREN && kind <= TOKEN_CLOSE_TYPES &&
           (kind - TOKEN_OPEN_PAREN) % 2 == 0;
}

static inline bool token_closes(TokenKind kind) {
    return kind >= TOKEN_OPEN_PAREN && kind <= TOKEN_CLOSE_TYPES && !token_opens(kind);
}

// Whether an operand can end with this token.
static inline bool token_ends_value(TokenKind kind) {
    switch (kind) {
    case TOKEN_NAME:
    case TOKEN_NUMBER:
    case TOKEN_STRING:
    case TOKEN_CLOSE_PAREN:
    case TOKEN_CLOSE_SQUARE:
    case TOKEN_CLOSE_BRACE:
    case TOKEN_CLOSE_HOLE:
    case TOKEN_CLOSE_TYPES:
    case TOKEN_INCREMENT:
    case TOKEN_DECREMENT:
    case TOKEN_TRUE:
    case TOKEN_FALSE:
    case TOKEN_NULL:
    case TOKEN_SELF:
    case TOKEN_SUPER:
        return true;
    default:
        return false;
    }
}

// The index after this token, or after the whole group that it opens.
static inline uint32_t token_after(const Tokens *tokens, uint32_t index) {
    const Token *token = &tokens->items[index];
    return (token_opens(token->kind) ? token->mate : index) + 1;
}

static inline bool span_empty(Span span) {
    return span.first >= span.end;
}

static inline bool span_holds(Span span, uint32_t index) {
    return index >= span.first && index < span.end;
}

static inline bool token_is_name(TokenKind kind) {
    return kind == TOKEN_NAME || kind == TOKEN_SELF || kind == TOKEN_SUPER;
}

static inline bool is_assignment(TokenKind kind) {
    return kind >= TOKEN_ASSIGN && kind <= TOKEN_OTHER_ASSIGN;
}

#endif
