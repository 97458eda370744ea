// In words, why a call is not paid, and what the patterns see of it.
#ifndef PAID_REASONS_H
#define PAID_REASONS_H

#include "paid/paid.h"

// "[call openai-chat] (patterns/sdk/openai.ini:3)"
Str name_pattern(Arena *arena, const Section *pattern);

// Where the chain of a call that is not paid ends. `*callee` gets a function that it runs, or NULL.
Str where_chain_ends(const Resolver *resolver, const Site *site, const Symbol **callee);

// The texts that patterns are matched against, and the condition that fails: for each of the user's
// patterns, and for the built-in ones that come close. `payment` may be NULL.
StrList compare_with_patterns(const Resolver *resolver, const Site *site, const Payment *payment);

#endif
