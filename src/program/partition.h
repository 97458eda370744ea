// Divides files into groups. They start in parts, which are then joined: each project is a part,
// and under no manifest, so is each outermost folder that holds a file.
#ifndef PROGRAM_PARTITION_H
#define PROGRAM_PARTITION_H

#include "walk/source.h"

typedef struct Part {
    Str folder;
    bool names_a_model;
    struct Part *leader; // of the parts that it has been joined with, or NULL
    SourceFiles group;
} Part;

typedef struct Partition Partition;

// Each is sorted by path.
typedef VEC(SourceFiles) Groups;

// `files` are sorted by path, and borrowed.
Partition *partition_new(Arena *arena, SourceFiles files);
const Part *partition_part(const Partition *partition, const SourceFile *file);
void partition_join(Partition *partition, const SourceFile *one, const SourceFile *other);
Groups partition_groups(Arena *arena, Partition *partition);

#endif
