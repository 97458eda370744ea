// From a group of files to its findings. It does no I/O but through the workers' sources.
#ifndef SCAN_EXAMINE_H
#define SCAN_EXAMINE_H

#include "program/program.h"
#include "scan/result.h"

// Adds to `*result`, in `arena`, and leaves the team's own arenas empty.
void examine_group(Team team, SourceFiles files, const Dependencies *dependencies,
                   const ScanOptions *options, Arena *arena, ScanResult *result);

#endif
