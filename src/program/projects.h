// Which projects of a repository import which.
#ifndef PROGRAM_PROJECTS_H
#define PROGRAM_PROJECTS_H

#include "program/program.h"

typedef struct {
    const Project *from, *to;
} ProjectImport;

typedef struct {
    VEC(ProjectImport) imports; // each pair once
    Map known;
} ProjectGraph;

// Of each summary, only its imports and package are read. `scratch` is reset.
ProjectGraph project_graph(Arena *arena, Arena *scratch, Summaries summaries,
                           const Modules *modules);

bool project_imports(const ProjectGraph *graph, const Project *from, const Project *to);

#endif
