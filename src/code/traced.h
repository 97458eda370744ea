// Waits and limits in traced text, which is all that is seen of a library's options and of
// constants.
#ifndef CODE_TRACED_H
#define CODE_TRACED_H

#include "code/watched.h"

// Whether it calls anything that is named so.
bool traced_calls(const WatchedCode *code, Evidence named, Str traced);

// Whether it is random or follows the server.
bool traced_shows_chance(const WatchedCode *code, Str traced);

// Whether a lambda or expression of a library's policy gives a wait that grows.
bool computed_wait_grows(const WatchedCode *code, Str traced);

// Whether a callback among a library's options does the backing off itself.
bool callback_backs_off(const WatchedCode *code, Str traced);

// Whether the text of a function that a library calls compares a count or the time with a limit.
bool body_tests_limit(const WatchedCode *code, const Symbol *function);

#endif
