// Statements that are calls, but give up as a jump would.
#ifndef PATH_EXITS_H
#define PATH_EXITS_H

#include "path/scene.h"

// `sys.exit(1)`
bool ends_process(const Scene *scene, const Node *node);

// A call of a function of the repository that always throws or exits. It may read that file.
bool calls_thrower(const Scene *scene, const Node *node);

// The condition of `check(failures < 3)` or `throw_if(…)` under which the path goes on; nothing for
// any other node.
Str asserted_comparison(const Scene *scene, const Node *node);

#endif
