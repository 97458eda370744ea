// All that follows the walk: it divides the files into groups, and shares those among the threads.
#ifndef SCAN_SCAN_H
#define SCAN_SCAN_H

#include "scan/result.h"
#include "walk/inventory.h"

ScanResult scan_run(Arena *arena, Inventory *inventory, const ScanOptions *options);

#endif
