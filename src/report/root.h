// The one folder that baselines, diffs and review tools name files from.
//
// It is the repository's root. A repository inside the one that holds the working directory (a
// submodule) is named from the outer one, so that a file has one name however it is reached.
// Several unrelated repositories are named from the deepest folder that holds them all.
#ifndef REPORT_ROOT_H
#define REPORT_ROOT_H

#include "walk/inventory.h"

// Absolute, without a final slash: the root of the file system is empty.
typedef struct {
    Str folder;
    Str working; // the working directory
} Root;

Root root_find(Arena *arena, Repositories repositories);

// The root for a scan of `folder`, an absolute one, made from within it.
Root root_around(Arena *arena, const Root *root, Str folder);

Str absolute_path(Arena *arena, const SourceFile *file);

// Whether nothing has this path from the root.
bool root_lacks(Arena *arena, const Root *root, Str name);

// A file's path from the root.
Str root_name(Arena *arena, const Root *root, const SourceFile *file);

// That, then the other paths by which a diff may mean the file: from its own repository, from the
// working directory, and absolute. One that leads from the root to another file is left out.
StrList root_aliases(Arena *arena, const Root *root, const SourceFile *file);

#endif
