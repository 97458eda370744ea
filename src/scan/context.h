// Takes in the context that the named files need, and no more.
#ifndef SCAN_CONTEXT_H
#define SCAN_CONTEXT_H

#include "program/worker.h"
#include "walk/inventory.h"

void take_context(Team team, Inventory *inventory, Repository *repository);

#endif
