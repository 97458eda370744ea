// The named paths as one tree from `/` down, so that the walk meets each folder once however the
// names overlap.
#ifndef WALK_TARGETS_H
#define WALK_TARGETS_H

#include "base/table.h"

typedef enum {
    TARGET_UNUSED, // a folder that a name only passed through, as `a` in `a/../b`
    TARGET_WAY,    // a folder above something named
    TARGET_FOLDER,
    TARGET_FILE,
    TARGET_SPECIAL, // a FIFO, socket or device
    TARGET_STDIN,
} TargetKind;

typedef struct Target Target;
struct Target {
    Target *parent;
    Target *resolved; // for a folder: itself, or where its link leads
    Str name;
    Str path;  // absolute, with no links; ends in a slash once resolved
    Str shown; // as printed; a folder's is ready for a name to be appended
    TargetKind kind;
    bool has_git;
    bool listed; // holds something named, or its repository or settings do
    Table by_name;
    VEC(Target *) children; // all but the unused
};

typedef struct {
    Arena *arena;
    Target *root, *working; // `/` and the working folder
    bool any_folder;        // was named
    size_t files;
} Targets;

// These three return an errno, or 0. `path` ends in a NUL and is borrowed.
int targets_start(Targets *targets, Arena *arena);
int targets_add(Targets *targets, Str path);
// Standard input takes the place of `path`, which need not exist.
int targets_add_stdin(Targets *targets, Str path);

// What was named at or below `name` in a folder, or NULL.
const Target *target_in(const Target *folder, Str name);

#endif
