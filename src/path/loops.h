// What a loop's header says about its rounds.
#ifndef PATH_LOOPS_H
#define PATH_LOOPS_H

#include "code/watched.h"

// The variable that counts the rounds of a loop over a range. No source can name it.
#define ROUND_COUNTER STR("#round")

typedef enum {
    ROUNDS_CONDITION, // as long as `head` holds
    ROUNDS_COUNTED,   // `first` up to `end`, either of which may be unknown
    ROUNDS_ENDLESS,
    ROUNDS_ITEMS, // one for each piece of work
} RoundsKind;

typedef struct {
    RoundsKind kind;
    Str first, end; // `end` is not reached
} Rounds;

Rounds loop_rounds(const WatchedCode *code, const Node *loop);

// False for a node that is no loop.
bool header_speaks_of(const WatchedCode *code, const Node *loop, Evidence evidence);

// Whether counting `index` up to `bound` goes through items or models, rather than attempts.
bool counts_items(const WatchedCode *code, Str index, Str bound);

// What the header gives `name` before the first round; empty if nothing.
Str loop_first_value(const WatchedCode *code, const Node *loop, Str name);

#endif
