// Rust's paths, which follow the tree of modules.
#include "modules/search.h"

#include "modules/manifest.h"

typedef struct {
    const SourceFile *file; // NULL if it is not in the repository
    Str folder;             // where its submodules are
} RustModule;

void crate_add_manifest(Arena *arena, Modules *modules, const SourceFile *manifest, Str text) {
    if (!str_eq(file_name_of(manifest), STR("Cargo.toml")))
        return;
    CargoToml *cargo = NEW(arena, CargoToml);
    *cargo = manifest_cargo_toml(arena, text);
    *table_slot(arena, &modules->crates, folder_of(manifest)) = cargo;
    if (cargo->name.len)
        group_add(arena, &modules->crate_names, cargo->name, manifest);
}

static const SourceFile *root_file_in(const Search *search, Str folder) {
    const SourceFile *file = search_file(search, folder, "/lib.rs");
    return file ? file : search_file(search, folder, "/main.rs");
}

static RustModule module_at(const Search *search, Str folder) {
    const SourceFile *file = search_file(search, folder, ".rs");
    return (RustModule){file ? file : search_file(search, folder, "/mod.rs"), folder};
}

static RustModule library_of(const Search *search, Str folder, const CargoToml *cargo) {
    Str path = folder_join(search->arena, folder, cargo->library);
    return (RustModule){search_file(search, path, ""), str_before_last(path, '/')};
}

bool modules_is_crate_root(const SourceFile *file) {
    Str name = file_name_of(file);
    return str_eq(name, STR("lib.rs")) || str_eq(name, STR("main.rs")) ||
           str_eq(str_after_last(folder_of(file), '/'), STR("bin"));
}

static RustModule own_crate(const Search *search) {
    RustModule alone = {search->from, folder_of(search->from)}, root = alone;
    if (modules_is_crate_root(search->from))
        return alone;
    do
        root.file = root_file_in(search, root.folder);
    while (!root.file && folder_climb(&root.folder));
    if (root.file)
        return root;
    const CargoToml *cargo = search_upward(search, &search->modules->crates, &root.folder);
    return cargo ? library_of(search, root.folder, cargo) : alone;
}

static RustModule own_module(const Search *search, RustModule crate) {
    const SourceFile *from = search->from;
    bool owns_folder = from == crate.file || str_eq(file_name_of(from), STR("mod.rs"));
    return (RustModule){from, owns_folder ? folder_of(from) : str_before_last(from->relative, '.')};
}

static RustModule parent_of(const Search *search, RustModule crate, RustModule module) {
    Str folder = folder_join(search->arena, module.folder, STR(".."));
    return str_eq(folder, crate.folder) ? crate : module_at(search, folder);
}

static const SourceFile *find_below(const Search *search, RustModule module, Str path) {
    if (!path.len)
        return module.file;
    return module_at(search, folder_join_dotted(search->arena, module.folder, path)).file;
}

static RustModule library_named(const Search *search, Str name) {
    const SourceFile *manifest = search_manifest(search, &search->modules->crate_names, name);
    if (!manifest)
        return (RustModule){0};
    return library_of(search, folder_of(manifest),
                      table_get(&search->modules->crates, folder_of(manifest)));
}

// A path that starts with a plain name: a submodule, a crate, or a module beside this one.
static const SourceFile *find_unanchored(const Search *search, RustModule own, Str path) {
    const SourceFile *file = find_below(search, own, path);
    if (file)
        return file;
    Str rest = path, first = str_cut(&rest, '.'), folder;
    const CargoToml *cargo = search_upward(search, &search->modules->crates, &folder);
    if (cargo && (table_get(&cargo->dependencies, first) || str_eq(cargo->name, first))) {
        RustModule library = library_named(search, first);
        return library.file ? find_below(search, library, rest) : NULL;
    }
    file = find_below(search, (RustModule){NULL, str_before_last(own.folder, '/')}, path);
    return file == search->from ? NULL : file;
}

StrList modules_dependencies(Arena *scratch, const Modules *modules, const SourceFile *from) {
    Str folder;
    const CargoToml *cargo =
        search_upward(&(Search){scratch, modules, from, NULL}, &modules->crates, &folder);
    StrList names = {0};
    for (size_t i = 0; cargo && i < cargo->dependencies.cap; i++) {
        const TableEntry *name = &cargo->dependencies.entries[i];
        if (name->key)
            PUSH(scratch, &names, (Str){name->key, name->key_len});
    }
    return names;
}

const SourceFile *crate_find(const Search *search, Str module) {
    RustModule crate = own_crate(search), at = own_module(search, crate);
    Str path = module;
    while (path.len) {
        Str rest = path, step = str_cut(&rest, '.');
        if (str_eq(step, STR("crate")))
            at = crate;
        else if (str_eq(step, STR("super")))
            at = parent_of(search, crate, at);
        else if (!str_eq(step, STR("self")))
            break;
        path = rest;
    }
    return path.len < module.len ? find_below(search, at, path) : find_unanchored(search, at, path);
}
