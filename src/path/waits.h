// Whether a call waits, and whether the wait grows.
#ifndef PATH_WAITS_H
#define PATH_WAITS_H

#include "path/roles.h"

// Looks into the repository's own functions. Adds to `sources` those whose wait it saw.
WaitKind wait_of_call(const Roles *roles, View view, Str call, SymbolList *sources);

// Whether a lambda or expression of a library's policy gives a wait that grows.
bool computed_wait_grows(const WatchedCode *code, Str traced);

// Whether a callback among a library's options does the backing off itself.
bool callback_backs_off(const WatchedCode *code, Str traced);

#endif
