// Which files have a say in the findings of the reported ones.
#ifndef SCAN_RELATED_H
#define SCAN_RELATED_H

#include "paid/paid.h"

// For each file of a program: whether it is reported, or has a paid call that runs inside or around
// one of theirs, so that its retries count in a worst case. `payments` runs parallel to the files.
const bool *related_files(Arena *arena, const Program *program, const Payments *payments);

#endif
