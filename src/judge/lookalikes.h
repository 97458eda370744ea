// Calls that look like a model's, but match no pattern and cannot be followed.
#ifndef JUDGE_LOOKALIKES_H
#define JUDGE_LOOKALIKES_H

#include "code/watched.h"

// Those of a file, and its own calls that lead to them, in order and with no pattern. Calls among
// `paid` are left out. They live in the resolver's arena.
Payments find_lookalikes(Judge *judge, const Summary *summary, Payments paid);

#endif
