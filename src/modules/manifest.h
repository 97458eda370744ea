// What manifests say about imports. No result borrows the text; damage gives an empty result.
#ifndef MODULES_MANIFEST_H
#define MODULES_MANIFEST_H

#include "base/table.h"

// Module names mapped to paths, where `*` in a name stands for the same text in its paths.
typedef struct {
    Table exact;     // name → Alias
    Table wildcards; // the text before `*` → Alias
} Aliases;

// The paths of the alias that fits `name` best, in the order to try them.
StrList aliases_expand(Arena *arena, const Aliases *aliases, Str name);

typedef struct {
    Str name;
    StrList entries; // `source`, `module`, `main` and `types`
    Aliases exports, imports;
} PackageJson;

typedef struct {
    StrList extends;
    Str base_url;  // empty if it is not set
    Aliases paths; // as written
    bool has_paths;
} Tsconfig;

typedef struct {
    Str name;           // as Rust code spells it
    Str library;        // the library's root file
    Table dependencies; // a set of names, spelt likewise
} CargoToml;

PackageJson manifest_package_json(Arena *arena, Arena *scratch, Str text);
Tsconfig manifest_tsconfig(Arena *arena, Arena *scratch, Str text);
CargoToml manifest_cargo_toml(Arena *arena, Str text);
Str manifest_go_module(Arena *arena, Str text);

#endif
