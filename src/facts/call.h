// The shape of a call among tokens. Index 0 means "none" throughout.
#ifndef FACTS_CALL_H
#define FACTS_CALL_H

#include "lang/token.h"

// The parenthesis that calls the name at `name`, or an item of it: `f(x)`, `table[key](x)`.
uint32_t call_parenthesis(const Tokens *tokens, uint32_t name);

// The name that the parenthesis at `open` calls, also past other groups, as in `f(a)(b)`.
uint32_t call_name(const Tokens *tokens, uint32_t open);

// The first token of the chain in which `name` is a step; `name` itself if that is far away.
uint32_t call_chain_start(const Tokens *tokens, uint32_t name);

// The index after the whole chain in which `name` is a step.
uint32_t call_chain_end(const Tokens *tokens, uint32_t name);

// The bracket that most closely encloses `index`, if it is near.
uint32_t call_enclosing_bracket(const Tokens *tokens, uint32_t index);

// The parenthesis of the call that is handed the expression starting at `first`: as an argument,
// or as a block that trails it.
uint32_t call_receiving(const Tokens *tokens, uint32_t first);

// Likewise if that expression is a member of an object which the call is handed: `f({work: …})`.
uint32_t call_receiving_option(const Tokens *tokens, uint32_t first);

static inline Span call_arguments(const Tokens *tokens, uint32_t open) {
    return open ? (Span){open + 1, tokens->items[open].mate} : (Span){0};
}

#endif
