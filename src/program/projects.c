#include "program/projects.h"

typedef VEC(const Project *) Projects;

bool project_imports(const ProjectGraph *graph, const Project *from, const Project *to) {
    return map_get(&graph->known, from, (uintptr_t)to) != NULL;
}

static void add_import(Arena *arena, ProjectGraph *graph, const Project *from, const Project *to) {
    if (from == to || project_imports(graph, from, to))
        return;
    *map_slot(arena, &graph->known, from, (uintptr_t)to) = (void *)to;
    PUSH(arena, &graph->imports, (ProjectImport){from, to});
}

// The projects that declare each package.
static Table index_packages(Arena *arena, Summaries summaries) {
    Table packages = {0};
    EACH (summary, summaries) {
        if (!(*summary)->package.len)
            continue;
        Projects *projects = table_obtain(arena, &packages, (*summary)->package, sizeof *projects);
        const Project *project = (*summary)->source->project;
        if (!projects->len || projects->items[projects->len - 1] != project)
            PUSH(arena, projects, project);
    }
    return packages;
}

static void add_package(Arena *arena, ProjectGraph *graph, const Project *from,
                        const Projects *owners) {
    enum { MOST_OWNERS = 32 };
    for (size_t i = 0; owners && i < owners->len && i < MOST_OWNERS; i++)
        add_import(arena, graph, from, owners->items[i]);
}

static bool is_one_project(Summaries summaries) {
    EACH (summary, summaries)
        if ((*summary)->source->project != summaries.items[0]->source->project)
            return false;
    return true;
}

ProjectGraph project_graph(Arena *arena, Arena *scratch, Summaries summaries,
                           const Modules *modules) {
    ProjectGraph graph = {0};
    if (is_one_project(summaries))
        return graph;
    Table packages = index_packages(arena, summaries);
    EACH (summary, summaries) {
        const SourceFile *file = (*summary)->source;
        // A file sees the rest of its own package without importing it.
        add_package(arena, &graph, file->project, table_get(&packages, (*summary)->package));
        SourceFiles of_module = {0};
        EACH (import, (*summary)->imports) {
            if (import == (*summary)->imports.items || !str_eq(import[-1].module, import->module)) {
                add_package(arena, &graph, file->project, table_get(&packages, import->module));
                of_module = modules_find(scratch, modules, file, import->module);
            }
            SourceFiles found = of_module;
            if (!found.len && import->name.len && (*summary)->language->modules == MODULES_DOTTED)
                found = modules_find(scratch, modules, file,
                                     submodule_of(scratch, import->module, import->name));
            if (found.len)
                add_import(arena, &graph, file->project, found.items[0]->project);
        }
        arena_reset(scratch);
    }
    return graph;
}
