// What was skipped for its name or its mark, and is taken in after all because it is imported.
#include "base/sort.h"
#include "walk/walker.h"

#include <fcntl.h>

void pass_by(Walker *walker, const Folder *folder, Str name, SkipReason reason) {
    // Other people's code is known by the patterns, and a user who excludes something means it.
    bool may_be_imported = reason == SKIP_HIDDEN || reason == SKIP_GENERATED ||
                           reason == SKIP_EXAMPLES || reason == SKIP_TESTS ||
                           reason == SKIP_IGNORED;
    if (!may_be_imported || !folder->site || folder->site->repository.lone || folder->imported ||
        !walker->inventory->options->context)
        return;
    Str path = CONCAT(&walker->folders, str_from(folder->path, folder->site->path.len), name);
    PUSH(&walker->folders, &walker->passed, (Passed){folder, path, reason});
}

StrList inventory_passed_by(Arena *arena, const Repository *repository) {
    StrList paths = {0};
    EACH (passed, ((const Site *)repository)->passed)
        PUSH(arena, &paths, passed->path);
    return paths;
}

static const Passed *passed_around(Inventory *inventory, Site *site, Str path) {
    for (; site->passed_indexed < site->passed.len; site->passed_indexed++) {
        const Passed *passed = &site->passed.items[site->passed_indexed];
        *table_slot(&inventory->arena, &site->passed_by_path, passed->path) =
            arena_copy(&inventory->arena, passed, 1, sizeof *passed);
    }
    const Passed *found = NULL;
    for (; path.len && !found; path = str_before_last(path, '/'))
        found = table_get(&site->passed_by_path, path);
    return found;
}

// Whether a folder between the skipped one and `path` holds other people's code.
static bool lies_in_vendored(Arena *arena, const Passed *passed, Str path) {
    const Site *site = passed->folder->site;
    for (; path.len >= passed->path.len; path = str_before_last(path, '/')) {
        Str whole = CONCAT(arena, site->path, path);
        GlobSubject subject = {whole, str_after_last(whole, '/'), site->path.len, true};
        if (globs_match(passed->folder->settings->skips[SKIP_VENDORED], &subject))
            return true;
    }
    return false;
}

// The folder at `path`, with the settings and project of the one that holds what was skipped.
static Folder *folder_at(Inventory *inventory, const Passed *passed, Str path, bool by_product) {
    const Folder *outer = passed->folder;
    Folder *folder = arena_copy(&inventory->arena, outer, 1, sizeof *outer);
    folder->path =
        CONCAT(&inventory->arena, outer->site->path, path, path.len ? STR("/") : STR(""));
    folder->shown =
        CONCAT(&inventory->arena, outer->shown, str_from(folder->path, outer->path.len));
    folder->target = NULL;
    folder->taking = TAKING_ALL;
    folder->imported = true;
    // Examples stand at the top of their project. One that product code imports from further down
    // is product code, whatever its name.
    bool is_nested = !str_eq(str_before_last(passed->path, '/'), outer->project->folder);
    folder->reported =
        outer->reported && by_product && passed->reason == SKIP_EXAMPLES && is_nested;
    return folder;
}

bool inventory_import(Inventory *inventory, Repository *repository, Str path, bool by_product) {
    Site *site = (Site *)repository;
    Walker *walker = &inventory->walkers[0];
    bool is_package = str_ends(path, STR("/"));
    path.len -= is_package;
    const Passed *passed = passed_around(inventory, site, path);
    if (!passed)
        return false;
    if (table_get(&site->imported, path))
        return true;
    struct stat status;
    bool exists =
        stat_path(CONCAT(&walker->scratch, site->path, path), &status, AT_SYMLINK_NOFOLLOW) == 0 &&
        (is_package ? S_ISDIR(status.st_mode) : S_ISREG(status.st_mode)) &&
        !lies_in_vendored(&walker->scratch, passed, path);
    arena_reset(&walker->scratch);
    if (!exists)
        return false;
    path = str_copy(&inventory->arena, path);
    table_add(&inventory->arena, &site->imported, path);
    Entry entry = {.name = str_after_last(path, '/'), .kind = ENTRY_FILE};
    Folder *folder =
        folder_at(inventory, passed, is_package ? path : str_before_last(path, '/'), by_product);
    inventory->context_families = UINT32_MAX;
    run_job(walker, (Job){folder, is_package ? (Entries){0} : (Entries){&entry, 1, 1}});
    return true;
}

// The few are merged into the many from the end, which is far quicker than sorting all again.
SourceFiles inventory_settle_imports(Inventory *inventory, Arena *arena, Repository *repository) {
    SourceFiles *files = &repository->files, added = {0};
    size_t old = files->len, manifests = repository->manifests.len;
    gather_finds(inventory);
    repository->manifests.len = manifests; // an imported folder starts no project
    for (size_t i = old; i < files->len; i++)
        PUSH(arena, &added, files->items[i]);
    SORT(added, by_relative);
    for (size_t new = added.len; new > 0;) {
        size_t to = old + new - 1;
        bool old_is_last = old > 0 && by_relative((const void *)&files->items[old - 1],
                                                  (const void *)&added.items[new - 1]) > 0;
        files->items[to] = old_is_last ? files->items[--old] : added.items[--new];
    }
    return added;
}
