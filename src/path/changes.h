// What a piece of code does to variables, read from its flat text.
#ifndef PATH_CHANGES_H
#define PATH_CHANGES_H

#include "code/watched.h"

typedef enum {
    CHANGE_SET, // to a value that does not depend on the old one
    CHANGE_UP,  // or any change that builds on the old value
    CHANGE_DOWN,
} ChangeKind;

typedef struct {
    Str name;  // plain and dotted
    Str value; // what it is set to, or stepped by; empty if unknown
    ChangeKind kind;
    bool numeric; // a count or a delay, not a collection
    bool by_one;
    bool postfix; // the old value is what the expression around it sees
} Change;

typedef VEC(Change) Changes;

typedef enum { TRUTH_UNKNOWN, TRUTH_FALSE, TRUTH_TRUE } Truth;

// Of a value that flags are set to; a variable that is only declared is false.
Truth truth_of_literal(Str value);

// Steps within an expression: `n++`, `n -= 1`, `queue.pop()`.
void add_steps(const WatchedCode *code, Str text, Changes *changes);

// `targets = value`, where `targets` may name several.
void add_assignment(const WatchedCode *code, Str targets, Str value, Changes *changes);

// All that a NODE_STATEMENT changes.
Changes statement_changes(const WatchedCode *code, const Node *node);

// What a NODE_STATEMENT assigns to or works on: `a` of `a[i] = x`, `a.put(x)` and `del a[i]`.
Str touched_object(const WatchedCode *code, const Node *statement);

// All that a clause of a loop's header changes.
Changes clause_changes(const WatchedCode *code, Str clause);

// A span of a node as FLAT_STATEMENT text.
Str node_text(const WatchedCode *code, const Node *node, Span span);

// Splits `name=value`, but no comparison.
bool split_assignment(Str text, Str *left, Str *right);

#endif
