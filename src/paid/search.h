// The search for a program's paid calls. It starts at the seeds, and goes back from what pays to
// the files that may use it, in passes that the threads share.
#ifndef PAID_SEARCH_H
#define PAID_SEARCH_H

#include "paid/paid.h"

// The payments of each file, in order. They live in the team's `kept` arenas.
const Payments *search_payments(Team team, Program *program);

#endif
