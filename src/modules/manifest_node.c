// package.json and tsconfig.json.
#include "modules/manifest.h"

#include "base/buffer.h"
#include "modules/manifest_json.h"

typedef struct Alias {
    Str suffix; // what follows the `*`
    StrList paths;
    const struct Alias *next; // with the same text before the `*`
} Alias;

static void add_alias(Arena *arena, Aliases *aliases, Str name, const ConfigValue *paths) {
    Alias *alias = NEW(arena, Alias);
    alias->suffix = str_copy(arena, name);
    Str prefix = str_cut(&alias->suffix, '*');
    config_strings(arena, paths, &alias->paths);
    Table *table = prefix.len < name.len ? &aliases->wildcards : &aliases->exact;
    void **slot = table_slot(arena, table, prefix);
    alias->next = *slot;
    *slot = alias;
}

static Aliases read_aliases(Arena *arena, const ConfigValue *object) {
    Aliases aliases = {0};
    for (const ConfigValue *member = object ? object->child : NULL; member; member = member->next)
        add_alias(arena, &aliases, member->key, member);
    return aliases;
}

static StrList fill_wildcards(Arena *arena, StrList patterns, Str matched) {
    StrList paths = {0};
    EACH (path, patterns) {
        Buffer filled = {.arena = arena};
        for (size_t i = 0; i < path->len; i++)
            buffer_add(&filled, path->ptr[i] == '*' ? matched : str_slice(*path, i, i + 1));
        PUSH(arena, &paths, buffer_str(&filled));
    }
    return paths;
}

// Of the wildcards that fit, the one with most text before its `*` wins, then most after it.
StrList aliases_expand(Arena *arena, const Aliases *aliases, Str name) {
    const Alias *best = table_get(&aliases->exact, name);
    if (best)
        return best->paths;
    for (size_t split = name.len + 1; split--;) {
        Str rest = str_from(name, split);
        const Alias *alias = table_get(&aliases->wildcards, str_slice(name, 0, split));
        for (; alias; alias = alias->next)
            if (str_ends(rest, alias->suffix) && (!best || alias->suffix.len > best->suffix.len))
                best = alias;
        if (best)
            return fill_wildcards(arena, best->paths,
                                  str_slice(rest, 0, rest.len - best->suffix.len));
    }
    return (StrList){0};
}

// `exports` either lists subpaths, which begin with a dot, or describes the one entry point.
static Aliases read_exports(Arena *arena, const ConfigValue *exports) {
    if (!exports || (exports->child && str_starts(exports->child->key, STR("."))))
        return read_aliases(arena, exports);
    Aliases aliases = {0};
    add_alias(arena, &aliases, STR("."), exports);
    return aliases;
}

static Str member_text(Arena *arena, const ConfigValue *object, Str key) {
    const ConfigValue *member = config_member(object, key);
    return member ? str_copy(arena, member->text) : (Str){0};
}

PackageJson manifest_package_json(Arena *arena, Arena *scratch, Str text) {
    static const char *const entry_keys[] = {"source", "module", "main", "types"};
    const ConfigValue *root = config_parse(scratch, text);
    PackageJson package = {
        .name = member_text(arena, root, STR("name")),
        .exports = read_exports(arena, config_member(root, STR("exports"))),
        .imports = read_aliases(arena, config_member(root, STR("imports"))),
    };
    for (size_t i = 0; i < COUNT_OF(entry_keys); i++)
        config_strings(arena, config_member(root, str_of(entry_keys[i])), &package.entries);
    return package;
}

Tsconfig manifest_tsconfig(Arena *arena, Arena *scratch, Str text) {
    const ConfigValue *root = config_parse(scratch, text);
    const ConfigValue *options = config_member(root, STR("compilerOptions"));
    const ConfigValue *paths = config_member(options, STR("paths"));
    Tsconfig config = {
        .base_url = member_text(arena, options, STR("baseUrl")),
        .paths = read_aliases(arena, paths),
        .has_paths = paths != NULL,
    };
    config_strings(arena, config_member(root, STR("extends")), &config.extends);
    return config;
}
