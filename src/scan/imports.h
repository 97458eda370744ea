// Skipped files that scanned code imports.
#ifndef SCAN_IMPORTS_H
#define SCAN_IMPORTS_H

#include "walk/inventory.h"

// Takes them in, and those that they import in turn.
void take_imported(Inventory *inventory, Repository *repository);

#endif
