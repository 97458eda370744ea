// Who imports whom, among the files of one language family in a repository. It is worked out from
// their sketches, so nothing is lexed. Once built, any thread may read it.
#ifndef PROGRAM_DEPENDENCIES_H
#define PROGRAM_DEPENDENCIES_H

#include "base/map.h"
#include "base/table.h"
#include "modules/modules.h"
#include "program/partition.h"

typedef struct {
    const SourceFile *file;
    bool forwards; // it may pass on the names that it imports without spelling them
} Importer;

typedef VEC(Importer) Importers;

typedef struct {
    const Modules *modules; // NULL for a file on its own
    Map importers;          // by SourceFile
    Map project_imports;    // a set of pairs of Projects
    Groups groups;          // no import leads from one to another
} Dependencies;

// `files` are sorted by path.
const Dependencies *dependencies_find(Arena *arena, SourceFiles files, const Modules *modules);

// Where imports name files. Where they name folders, the first file stands for its folder.
Importers importers_of(const Dependencies *dependencies, const SourceFile *file);

// Whether the two are one, or the first imports from the second.
bool project_uses(const Dependencies *dependencies, const Project *from, const Project *to);

static inline bool projects_related(const Dependencies *dependencies, const Project *one,
                                    const Project *other) {
    return project_uses(dependencies, one, other) || project_uses(dependencies, other, one);
}

#endif
