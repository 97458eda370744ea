// The `paths` and `baseUrl` that hold for a file, through any chain of `extends`.
#include "modules/search.h"

#include "modules/manifest.h"

enum { MAX_EXTENDS_DEPTH = 32 };

typedef struct Config {
    const SourceFile *manifest;
    Tsconfig written;
    // The configs whose `paths` and `baseUrl` are in force here, or NULL.
    const struct Config *paths_owner, *base_owner;
    bool inherited;
} Config;

static bool is_main_config(const SourceFile *manifest) {
    Str name = file_name_of(manifest);
    return str_eq(name, STR("tsconfig.json")) || str_eq(name, STR("jsconfig.json"));
}

static Config *add_config(Arena *arena, Arena *scratch, Modules *modules,
                          const SourceFile *manifest, Str text) {
    Config *config = NEW(arena, Config);
    config->manifest = manifest;
    config->written = manifest_tsconfig(arena, scratch, text);
    config->paths_owner = config->written.has_paths ? config : NULL;
    config->base_owner = config->written.base_url.len ? config : NULL;
    *table_slot(arena, &modules->tsconfigs, manifest->relative) = config;
    return config;
}

void tsconfig_add_manifest(Arena *arena, Arena *scratch, Modules *modules,
                           const SourceFile *manifest, Str text) {
    Str name = file_name_of(manifest);
    if (str_starts(name, STR("tsconfig")) || str_starts(name, STR("jsconfig")))
        add_config(arena, scratch, modules, manifest, text);
}

// A parent may have any name, and lie in a folder that the walk skips.
static Config *load_config(Arena *arena, Modules *modules, const Search *search, Str path) {
    Config *known = table_get(&modules->tsconfigs, path);
    if (known || !modules->reader.read || str_starts(path, STR("../")))
        return known;
    SourceFile file = *search->from;
    file.relative = path;
    Str text;
    if (!modules->reader.read(modules->reader.context, &file, search->arena, &text))
        return NULL;
    file.relative = file.path = str_copy(arena, path);
    return add_config(arena, search->arena, modules, arena_copy(arena, &file, 1, sizeof file),
                      text);
}

static Config *find_parent(Arena *arena, Modules *modules, const Search *search, Str name) {
    static const char *const endings[] = {"", ".json", "/tsconfig.json"};
    Str folder = folder_of(search->from);
    if (!str_starts(name, STR(".")) && !node_find_package(search, &name, &folder))
        return NULL;
    Config *parent = NULL;
    for (size_t i = 0; !parent && i < COUNT_OF(endings); i++) {
        Str path = str_format(search->arena, "%.*s%s", STR_ARG(name), endings[i]);
        parent = load_config(arena, modules, search, folder_join(search->arena, folder, path));
    }
    return parent;
}

static void inherit(Arena *arena, Arena *scratch, Modules *modules, Config *config,
                    unsigned depth) {
    if (config->inherited || depth == MAX_EXTENDS_DEPTH)
        return;
    config->inherited = true;
    Search search = {scratch, modules, config->manifest, NULL};
    // Of several parents, the last one wins.
    for (size_t i = config->written.extends.len; i--;) {
        Config *parent = find_parent(arena, modules, &search, config->written.extends.items[i]);
        if (!parent)
            continue;
        inherit(arena, scratch, modules, parent, depth + 1);
        if (!config->paths_owner)
            config->paths_owner = parent->paths_owner;
        if (!config->base_owner)
            config->base_owner = parent->base_owner;
    }
}

void tsconfig_settle(Arena *arena, Arena *scratch, Modules *modules, const SourceFile *manifest) {
    Config *config = table_get(&modules->tsconfigs, manifest->relative);
    if (!config)
        return;
    inherit(arena, scratch, modules, config, 0);
    if (!config->paths_owner && !config->base_owner)
        return;
    // If tsconfig.json sets no aliases, they may be beside it, in tsconfig.app.json or the like.
    void **governing = table_slot(arena, &modules->tsconfig_folders, folder_of(manifest));
    if (!*governing || is_main_config(manifest))
        *governing = config;
}

// What `paths` are relative to: `baseUrl`, or else the config that lists them.
static Str base_folder(Arena *arena, const Config *config) {
    const Config *owner = config->base_owner ? config->base_owner : config->paths_owner;
    return folder_join(arena, folder_of(owner->manifest), owner->written.base_url);
}

StrList tsconfig_expand(const Search *search, Str module) {
    StrList paths = {0};
    Str folder;
    const Config *config = search_upward(search, &search->modules->tsconfig_folders, &folder);
    if (!config)
        return paths;
    Arena *arena = search->arena;
    Str base = base_folder(arena, config);
    if (config->paths_owner) {
        StrList aliased = aliases_expand(arena, &config->paths_owner->written.paths, module);
        EACH (path, aliased)
            PUSH(arena, &paths, folder_join(arena, base, *path));
    }
    if (config->base_owner)
        PUSH(arena, &paths, folder_join(arena, base, module));
    return paths;
}
