// Retries by a library, as the `[retry]` patterns describe them.
#ifndef JUDGE_LIBRARY_H
#define JUDGE_LIBRARY_H

#include "judge/retry.h"

// Whether `text`, which starts at `token`, is that use of a library. The work is `_` in it.
bool judge_library(const Scene *scene, RetryUse use, View view, Str text, uint32_t token,
                   Policy *policy);

// Whether a chain as written could be that use, without tracing it.
bool may_be_library(const Scene *scene, RetryUse use, Str chain);

// Whether any library of the scene's language has that use.
bool library_has_use(const Scene *scene, RetryUse use);

#endif
