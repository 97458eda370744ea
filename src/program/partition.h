// Divides files into groups. They start in areas, which are then joined: each project is an area,
// and under no manifest, so is each outermost folder that holds a file.
#ifndef PROGRAM_PARTITION_H
#define PROGRAM_PARTITION_H

#include "walk/source.h"

typedef struct Area {
    Str folder;
    bool names_a_model;
    struct Area *leader; // of the areas that it has been joined with, or NULL
    SourceFiles group;
} Area;

typedef struct Partition Partition;

// Each is sorted by path.
typedef VEC(SourceFiles) Groups;

// `files` are sorted by path, and borrowed.
Partition *partition_new(Arena *arena, SourceFiles files);
const Area *partition_area(const Partition *partition, const SourceFile *file);
void partition_join(Partition *partition, const SourceFile *one, const SourceFile *other);
Groups partition_groups(Arena *arena, Partition *partition);

#endif
