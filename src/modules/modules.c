#include "modules/modules.h"

#include "modules/search.h"

// Longer than any real import. It bounds the work of one look-up.
enum { MAX_MODULE_LENGTH = 1024 };

static ModuleStyle style_of(const SourceFile *file) {
    return file_type_language(file->type)->modules;
}

static void index_files(Arena *arena, Modules *modules, SourceFiles files) {
    EACH (file, files) {
        if (style_of(*file) == MODULES_FOLDER)
            group_add(arena, &modules->go_folders, folder_of(*file), *file);
        else if (style_of(*file) != MODULES_NAMESPACE)
            *table_slot(arena, &modules->files, (*file)->relative) = (void *)*file;
    }
    dotted_add_files(arena, modules, files);
}

static void index_manifests(Arena *arena, Modules *modules, SourceFiles manifests,
                            const Str *texts) {
    Arena scratch = {0};
    for (size_t i = 0; i < manifests.len; i++) {
        sight_add_manifest(arena, modules, manifests.items[i], texts[i]);
        node_add_manifest(arena, &scratch, modules, manifests.items[i], texts[i]);
        tsconfig_add_manifest(arena, &scratch, modules, manifests.items[i], texts[i]);
        go_add_manifest(arena, modules, manifests.items[i], texts[i]);
        crate_add_manifest(arena, modules, manifests.items[i], texts[i]);
        arena_reset(&scratch);
    }
    EACH (manifest, manifests)
        tsconfig_settle(arena, &scratch, modules, *manifest);
    arena_free(&scratch);
}

bool modules_use_manifest(ModuleStyle style, Str name) {
    static const char *const endings[] = {[MODULES_DOTTED] = "pyproject.toml",
                                          [MODULES_PATH] = ".json",
                                          [MODULES_FOLDER] = "go.mod",
                                          [MODULES_CRATE] = "Cargo.toml",
                                          [MODULES_NAMESPACE] = NULL};
    return endings[style] && str_ends(name, str_of(endings[style]));
}

Modules *modules_index(Arena *arena, SourceFiles files, SourceFiles manifests,
                       const Str *manifest_texts) {
    return modules_index_reading(arena, files, manifests, manifest_texts, (ManifestReader){0});
}

Modules *modules_index_reading(Arena *arena, SourceFiles files, SourceFiles manifests,
                               const Str *manifest_texts, ManifestReader reader) {
    Modules *modules = NEW(arena, Modules);
    modules->reader = reader;
    index_files(arena, modules, files);
    index_manifests(arena, modules, manifests, manifest_texts);
    return modules;
}

static SourceFiles just(Arena *arena, const SourceFile *file) {
    SourceFiles files = {0};
    if (file)
        PUSH(arena, &files, file);
    return files;
}

static SourceFiles find(const Search *search, Str module) {
    if (!module.len || module.len > MAX_MODULE_LENGTH)
        return (SourceFiles){0};
    switch (style_of(search->from)) {
    case MODULES_DOTTED:
        return just(search->arena, dotted_find(search, module));
    case MODULES_PATH:
        return just(search->arena, node_find(search, module));
    case MODULES_FOLDER:
        return go_find(search, module);
    case MODULES_CRATE:
        return just(search->arena, crate_find(search, module));
    case MODULES_NAMESPACE:
        break;
    }
    return (SourceFiles){0};
}

SourceFiles modules_find(Arena *scratch, const Modules *modules, const SourceFile *from,
                         Str module) {
    return find(&(Search){scratch, modules, from, NULL}, module);
}

StrList modules_guess(Arena *arena, const Modules *modules, const SourceFile *from, Str module) {
    static const Modules nothing;
    StrList tried = {0};
    find(&(Search){arena, modules ? modules : &nothing, from, &tried}, module);
    return tried;
}
