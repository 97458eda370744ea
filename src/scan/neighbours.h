// Which parts of a repository, not yet taken in, the named files of a family may be tied to.
#ifndef SCAN_NEIGHBOURS_H
#define SCAN_NEIGHBOURS_H

#include "scan/family.h"

// Adds to the set `paths`, for inventory_take_in. That may bring more to light, so ask again.
void add_neighbours(Arena *arena, Inventory *inventory, const Family *family, Table *paths);

#endif
