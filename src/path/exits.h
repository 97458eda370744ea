// Statements that are calls, but give up as a jump would.
#ifndef PATH_EXITS_H
#define PATH_EXITS_H

#include "code/watched.h"

// `sys.exit(1)`
bool ends_process(const WatchedCode *code, const Node *node);

// A call of a function of the repository that always throws or exits. It may read that file.
bool calls_thrower(const WatchedCode *code, const Node *node);

// The condition of `check(failures < 3)` or `throw_if(…)` under which the path goes on; nothing for
// any other node.
Str asserted_comparison(const WatchedCode *code, const Node *node);

#endif
