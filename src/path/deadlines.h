// Deadlines that are set outside a construct, and cut it short from there.
#ifndef PATH_DEADLINES_H
#define PATH_DEADLINES_H

#include "code/watched.h"

// Whether one is set around `construct`, or by all the callers of its function that are not among
// `apart`. If so it becomes the policy's cap, and its first note.
bool read_deadline(const WatchedCode *code, const Node *construct, SymbolList apart,
                   Policy *policy);

#endif
