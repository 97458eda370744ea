// Which packages of the repository a file may reach by a name alone.
#include "modules/search.h"

static size_t count_folders(Str folder) {
    size_t count = folder.len > 0;
    for (size_t i = 0; i < folder.len; i++)
        count += folder.ptr[i] == '/';
    return count;
}

size_t modules_distance(Str root, const SourceFile *from) {
    size_t distance = 0;
    while (root.len && !(str_starts(from->relative, root) && from->relative.ptr[root.len] == '/')) {
        root = str_before_last(root, '/');
        distance++;
    }
    return distance;
}

// How the manifests say that a dependency lies in a folder.
static bool declares_path(Str line) {
    static const char *const signs[] = {"path", "file:", "link:", "portal:", "=>", "workspaces"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (str_contains(line, str_of(signs[i])))
            return true;
    return false;
}

void sight_add_manifest(Arena *arena, Modules *modules, const SourceFile *manifest, Str text) {
    const Workspace *workspace = manifest->workspace;
    if (!workspace)
        return;
    Str way_out = STR("../");
    for (size_t depth = count_folders(workspace->folder);
         depth < count_folders(folder_of(manifest)); depth++)
        way_out = CONCAT(arena, way_out, STR("../"));
    for (Str rest = str_contains(text, way_out) ? text : (Str){0}; rest.len;) {
        Str line = str_cut_line(&rest);
        if (str_contains(line, way_out) && declares_path(line))
            *map_slot(arena, &modules->reaching_out, workspace, 0) = (void *)workspace;
    }
}

bool modules_reach_out(const Modules *modules, const Workspace *workspace) {
    return workspace && map_get(&modules->reaching_out, workspace, 0);
}

bool modules_in_sight(const Modules *modules, const SourceFile *from, const SourceFile *file,
                      Str root) {
    if ((from->workspace && from->workspace == file->workspace) ||
        modules_reach_out(modules, from->workspace))
        return true;
    return (!file->workspace || str_eq(root, file->workspace->folder)) &&
           modules_distance(root, from) <= FARTHEST_PROJECT;
}

const SourceFile *search_manifest(const Search *search, const Table *groups, Str key) {
    const SourceFile *manifest = search_nearest(groups, key, search->from);
    return manifest &&
                   modules_in_sight(search->modules, search->from, manifest, folder_of(manifest))
               ? manifest
               : NULL;
}
