// Retries by a library, as the `[retry]` patterns describe them.
#ifndef JUDGE_LIBRARY_H
#define JUDGE_LIBRARY_H

#include "code/watched.h"

// Whether `text`, which starts at `token`, is that use of a library. The work is `_` in it.
bool judge_library(const WatchedCode *code, RetryUse use, View view, Str text, uint32_t token,
                   Policy *policy);

// The first of `sites` that is that use of a library; `context` follows its text. Else NULL.
const Site *find_library_call(const WatchedCode *code, RetryUse use, Sites sites, Str context,
                              Policy *policy);

// Whether a chain as written could be that use, without tracing it.
bool may_be_library(const WatchedCode *code, RetryUse use, Str chain);

#endif
