// What the outline must know of a language, once its lexer has levelled the syntax.
#ifndef LANG_GRAMMAR_H
#define LANG_GRAMMAR_H

#include <stdbool.h>

// Where a declaration has its type.
typedef enum {
    TYPES_AFTER_COLON, // `name: Type`
    TYPES_FIRST,       // `Type name`
    TYPES_AFTER_NAME,  // `name Type`
    TYPES_NONE,        // a colon after a parameter makes it a keyword
} TypeStyle;

typedef struct {
    TypeStyle types;
    bool bare_headers;     // a condition runs up to its body, with no parentheses
    bool header_clauses;   // a statement may stand before a condition
    bool suites;           // every part has a body: a case, `catch Type as name`, a loop's `else`
    bool control_values;   // `if`, `try`, loops and jumps are expressions
    bool last_is_result;   // a function gives its last expression
    bool break_values;     // what follows `break` is a value, unless it is marked as a label
    bool labels;           // `name:` labels a statement
    bool falls;            // a `case` runs on into the next
    bool arrow_lambdas;    // `(a, b) => c`
    bool objects;          // braces make objects, their types and patterns; methods need no keyword
    bool trailing_lambdas; // `call() { a -> b }`, which some calls make a loop
    bool assigned_bodies;  // `fun name() = result`
    bool class_parameters; // `class Name(parameters)` is a constructor
    bool trailers;         // `statement if condition`, and handlers that end a body
    bool let_else;         // `let pattern = value else {}`
    bool pattern_words;    // `or` and `and` join the patterns after `is`
    bool square_attributes; // a statement that starts with `[` starts with attributes
} Grammar;

#endif
