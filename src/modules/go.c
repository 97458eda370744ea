// Go's imports: a module's path from some go.mod, then a folder within that module.
#include "modules/search.h"

#include "modules/manifest.h"

void go_add_manifest(Arena *arena, Modules *modules, const SourceFile *manifest, Str text) {
    if (!str_eq(file_name_of(manifest), STR("go.mod")))
        return;
    Str path = manifest_go_module(arena, text);
    if (path.len)
        group_add(arena, &modules->go_modules, path, manifest);
}

// Modules nest, so the longest module path is tried first.
SourceFiles go_find(const Search *search, Str module) {
    const Modules *modules = search->modules;
    for (Str path = module; path.len; path = str_before_last(path, '/')) {
        const SourceFile *manifest = search_manifest(search, &modules->go_modules, path);
        if (!manifest)
            continue;
        Str folder = folder_join(search->arena, folder_of(manifest), str_from(module, path.len));
        const SourceFiles *files = table_get(&modules->go_folders, folder);
        if (files)
            return *files;
        if (!search->tried)
            continue;
        PUSH(search->arena, search->tried, CONCAT(search->arena, folder, STR("/")));
        PUSH(search->arena, search->tried, CONCAT(search->arena, folder_of(manifest), STR("/")));
    }
    return (SourceFiles){0};
}

const SourceFile *modules_stand_in(const Modules *modules, const SourceFile *file) {
    const SourceFiles *folder = table_get(&modules->go_folders, folder_of(file));
    return folder ? folder->items[0] : file;
}
