// Which files an import names, by the rules of its language. No I/O but through a ManifestReader.
#ifndef MODULES_MODULES_H
#define MODULES_MODULES_H

#include "walk/source.h"

typedef struct Modules Modules;

// Whether a manifest of this name bears on the imports of a style.
bool modules_use_manifest(ModuleStyle style, Str name);

// Both lists are sorted by path, and `manifest_texts` runs parallel to the second. Afterwards any
// thread may ask.
Modules *modules_index(Arena *arena, SourceFiles files, SourceFiles manifests,
                       const Str *manifest_texts);

// Gives the text of a file that a manifest extends and that is not among the manifests, if it
// exists.
typedef struct {
    bool (*read)(void *context, const SourceFile *file, Arena *arena, Str *text);
    void *context;
} ManifestReader;

Modules *modules_index_reading(Arena *arena, SourceFiles files, SourceFiles manifests,
                               const Str *manifest_texts, ManifestReader reader);

// Whether `from` may reach, by a name alone, the package at `root` that holds `file`. It may within
// its workspace, and where its manifests point out of that. Otherwise the package must be near, and
// no inner part of another workspace: a namesake in a far corner of the repository is not meant.
bool modules_in_sight(const Modules *modules, const SourceFile *from, const SourceFile *file,
                      Str root);

// How many folders `root` lies below the nearest one that holds `from` too.
size_t modules_distance(Str root, const SourceFile *from);
// Whether a manifest in the workspace, which may be NULL, has a path that leads out of it.
bool modules_reach_out(const Modules *modules, const Workspace *workspace);

// The file that modules_find gives first for the module that `file` belongs to.
const SourceFile *modules_stand_in(const Modules *modules, const SourceFile *file);
bool modules_is_crate_root(const SourceFile *file);

// In a MODULES_CRATE language: the crates that the project of `from` depends on.
StrList modules_dependencies(Arena *scratch, const Modules *modules, const SourceFile *from);

// The files that `module` (an Import.module) names when `from` imports it: one, or all of a
// folder in a MODULES_FOLDER language. None for a module from outside the repository, and in a
// MODULES_NAMESPACE language. The result lives in `scratch` or as long as `modules`.
SourceFiles modules_find(Arena *scratch, const Modules *modules, const SourceFile *from,
                         Str module);

// `from module import name` may name a module too, if the repository has any of that name.
bool modules_has_submodule(const Modules *modules, Str name);
static inline Str submodule_of(Arena *arena, Str module, Str name) {
    return CONCAT(arena, module, str_ends(module, STR(".")) ? STR("") : STR("."), name);
}

// The paths, relative to the repository, where `module` might be, in the order to try them. One
// that ends in a slash is a folder. With no `modules`, it is judged by `from` alone.
StrList modules_guess(Arena *arena, const Modules *modules, const SourceFile *from, Str module);
// Likewise for a MODULES_DOTTED module, if `folder` is on the search path.
StrList modules_guess_in(Arena *arena, Str folder, Str module);

#endif
