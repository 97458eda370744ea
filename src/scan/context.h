// Takes in the context that the named files of a repository need: none if they can hold no retry,
// and in a large repository only the workspaces that they are tied to.
#ifndef SCAN_CONTEXT_H
#define SCAN_CONTEXT_H

#include "program/worker.h"
#include "walk/inventory.h"

// With `all_calls`, a paid call matters even where nothing retries it.
void take_context(Team team, Inventory *inventory, Repository *repository, bool all_calls);

#endif
