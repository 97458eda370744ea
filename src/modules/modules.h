// Which files an import names, by the rules of its language. No I/O.
#ifndef MODULES_MODULES_H
#define MODULES_MODULES_H

#include "walk/source.h"

typedef struct Modules Modules;

// `manifest_texts` runs parallel to `repository->manifests`. Afterwards any thread may ask.
Modules *modules_index(Arena *arena, const Repository *repository, const Str *manifest_texts);

// The files that `module` (an Import.module) names when `from` imports it: one, or all of a
// folder in a MODULES_FOLDER language. None for a module from outside the repository, and in a
// MODULES_NAMESPACE language. The result lives in `scratch` or as long as `modules`.
SourceFiles modules_find(Arena *scratch, const Modules *modules, const SourceFile *from,
                         Str module);

// The paths, relative to the repository, where `module` might be, judging by `from` alone. They let
// a file outside any repository reach its imports.
StrList modules_guess(Arena *arena, const SourceFile *from, Str module);

#endif
