#include "scan/context.h"

#include "modules/modules.h"
#include "sieve/sketch.h"

static void adopt_module(Arena *arena, Inventory *inventory, Repository *repository,
                         const SourceFile *from, Str module, SourceFiles *files) {
    StrList guesses = modules_guess(arena, from, module);
    EACH (path, guesses) {
        const SourceFile *file = inventory_adopt(inventory, repository, *path);
        if (file) {
            PUSH(arena, files, file);
            return;
        }
    }
}

// A file outside any repository brings in what it imports, and those files what they import.
static void follow_imports(Worker *worker, Inventory *inventory, Repository *repository) {
    Arena *arena = &worker->scratch;
    SourceFiles files = {0};
    EACH (file, repository->files)
        PUSH(arena, &files, *file);
    for (size_t i = 0; i < files.len; i++) {
        const SourceFile *file = files.items[i];
        const Summary *summary = worker_summarize(worker, file);
        for (size_t n = 0; summary && n < summary->imports.len; n++) {
            const Import *import = &summary->imports.items[n];
            adopt_module(arena, inventory, repository, file, import->module, &files);
            if (import->name.len && summary->language->modules != MODULES_PATH)
                adopt_module(arena, inventory, repository, file,
                             submodule_of(arena, import->module, import->name), &files);
        }
        arena_reset(&worker->kept);
    }
    arena_reset(arena);
}

void take_context(Team team, Inventory *inventory, Repository *repository) {
    if (repository->lone)
        follow_imports(&team.workers[0], inventory, repository);
}
