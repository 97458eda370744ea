#include "scan/neighbours.h"

#include "sieve/sketch.h"

typedef struct {
    Arena *arena;
    Arena scratch;
    const Modules *modules;
    Table untaken; // the set of their paths
    Table by_stem; // name without ending → the paths of those, and of the folders above them
    Table asked;   // the set of the imports that have been looked for
    Table *paths;
} Neighbours;

static void add_path(Neighbours *neighbours, Str path) {
    if (!table_get(neighbours->paths, path))
        table_add(neighbours->arena, neighbours->paths, str_clone(neighbours->arena, path));
}

static void list_untaken(Neighbours *neighbours, const Repository *repository) {
    Arena *arena = neighbours->arena;
    StrList untaken = inventory_untaken(arena, repository);
    Table listed = {0};
    EACH (path, untaken) {
        table_add(arena, &neighbours->untaken, *path);
        for (Str way = *path; way.len && table_add(arena, &listed, way);
             way = str_before_last(way, '/')) {
            Str name = str_after_last(way, '/');
            StrList *namesakes =
                table_obtain(arena, &neighbours->by_stem, str_cut(&name, '.'), sizeof *namesakes);
            PUSH(arena, namesakes, way);
        }
    }
}

// What is untaken at, or above, a path where an import might lead.
static void add_tried(Neighbours *neighbours, StrList tried) {
    EACH (path, tried) {
        if (str_ends(*path, STR("/")))
            add_path(neighbours, str_before_last(*path, '/'));
        for (Str way = *path; way.len; way = str_before_last(way, '/'))
            if (table_get(&neighbours->untaken, way))
                add_path(neighbours, way);
    }
}

// Any folder may be on a search path that is set at run time.
static void add_far_module(Neighbours *neighbours, Str module) {
    Str rest = module;
    const StrList *heads = table_get(&neighbours->by_stem, str_cut(&rest, '.'));
    for (size_t i = 0; heads && i < heads->len; i++) {
        Str folder = str_before_last(heads->items[i], '/');
        add_tried(neighbours, modules_guess_in(&neighbours->scratch, folder, module));
    }
}

static void add_import(Neighbours *neighbours, const SourceFile *from, Str module) {
    Arena *scratch = &neighbours->scratch;
    Str place = str_starts(module, STR(".")) ? folder_of(from) : from->project->folder;
    if (!table_add(neighbours->arena, &neighbours->asked,
                   CONCAT(neighbours->arena, place, STR("\n"), module)))
        return;
    if (!modules_find(scratch, neighbours->modules, from, module).len) {
        add_tried(neighbours, modules_guess(scratch, neighbours->modules, from, module));
        if (language_of_file(from)->modules == MODULES_DOTTED)
            add_far_module(neighbours, module);
    }
    arena_reset(scratch);
}

static void add_imports(Neighbours *neighbours, const SourceFile *file) {
    if (language_of_file(file)->modules == MODULES_CRATE) {
        StrList crates = modules_dependencies(neighbours->arena, neighbours->modules, file);
        EACH (crate, crates)
            add_import(neighbours, file, *crate);
    }
    SketchItem item;
    for (Str rest = file->sketch, module = {0}; sketch_next(&rest, &item);) {
        if (item.kind != SKETCH_NAME && item.text.len)
            add_import(neighbours, file, module = item.text);
        else if (table_get(&neighbours->by_stem, item.text))
            add_import(neighbours, file, submodule_of(neighbours->arena, module, item.text));
    }
}

// The projects that point at a workspace may implement its interfaces, or retry its retries.
static void add_dependents(Neighbours *neighbours, Inventory *inventory, const Family *family,
                           const Workspace *workspace) {
    Str name = CONCAT(neighbours->arena, STR("/"), str_after_last(workspace->folder, '/'));
    EACH (manifest, family->repository->manifests) {
        const Workspace *other = (*manifest)->workspace;
        Str text;
        if (other != workspace && modules_reach_out(neighbours->modules, other) &&
            inventory_read(inventory, *manifest, &neighbours->scratch, &text) &&
            str_contains(text, name))
            add_path(neighbours, other->folder);
    }
}

static bool holds_reported(SourceFiles files) {
    EACH (file, files)
        if ((*file)->reported)
            return true;
    return false;
}

static void add_group(Neighbours *neighbours, Inventory *inventory, const Family *family,
                      SourceFiles group) {
    const Workspace *last = NULL;
    EACH (file, group) {
        const Workspace *workspace = (*file)->workspace;
        add_imports(neighbours, *file);
        if (!workspace) {
            add_path(neighbours, folder_of(*file));
        } else if (workspace != last) {
            add_path(neighbours, modules_reach_out(neighbours->modules, workspace)
                                     ? STR("")
                                     : workspace->folder);
            add_dependents(neighbours, inventory, family, workspace);
        }
        last = workspace;
    }
}

void add_neighbours(Arena *arena, Inventory *inventory, const Family *family, Table *paths) {
    Neighbours neighbours = {
        .arena = arena, .modules = family_modules(arena, inventory, family), .paths = paths};
    list_untaken(&neighbours, family->repository);
    const Dependencies *dependencies = dependencies_find(arena, family->files, neighbours.modules);
    EACH (group, dependencies->groups)
        if (holds_reported(*group))
            add_group(&neighbours, inventory, family, *group);
    arena_free(&neighbours.scratch);
}
