// Context: what lies beside the named paths is put off, and taken in when it is asked for.
#include "walk/walker.h"

enum { RESUMED_BATCH = 64 };

void put_off(Walker *walker, Folder *folder, Entry entry) {
    entry.name = str_copy(&walker->folders, entry.name);
    Str path = CONCAT(&walker->folders, str_from(folder->path, folder->site->path.len), entry.name);
    PUSH(&walker->folders, &walker->put_off, (PutOff){folder, entry, path});
}

// Projects are looked for near the named paths, and no further into a workspace than its packages.
bool survey_enters(const Folder *folder, Str name) {
    const Workspace *workspace = folder->workspace;
    if (!workspace)
        return folder->distance < FARTHEST_PROJECT;
    return str_eq(name, STR("src")) &&
           folder->path.len == folder->site->path.len + workspace->folder.len + 1;
}

StrList inventory_untaken(Arena *arena, const Repository *repository) {
    StrList paths = {0};
    EACH (item, ((const Site *)repository)->put_off)
        PUSH(arena, &paths, item->path);
    return paths;
}

static bool lies_under(Str path, const Table *folders) {
    for (;; path = str_before_last(path, '/')) {
        if (table_get(folders, path))
            return true;
        if (!path.len)
            return false;
    }
}

// The entries of one folder were put off one after another.
static void queue_entries(Inventory *inventory, const PutOff *items, size_t count, Taking taking) {
    Folder *folder = arena_copy(&inventory->arena, items->folder, 1, sizeof *folder);
    folder->taking = taking;
    for (size_t i = 0; i < count; i += RESUMED_BATCH) {
        Entries entries = {0};
        for (size_t n = i; n < count && n < i + RESUMED_BATCH; n++)
            PUSH(&inventory->arena, &entries, items[n].entry);
        queue_add(inventory, (Job){folder, entries});
    }
}

static bool resume(Inventory *inventory, Site *site, const Table *paths, Taking taking) {
    PutOffs chosen = {0};
    size_t kept = 0;
    EACH (item, site->put_off) {
        if (lies_under(item->path, paths))
            PUSH(&inventory->arena, &chosen, *item);
        else
            site->put_off.items[kept++] = *item;
    }
    site->put_off.len = kept;
    for (size_t first = 0, end = 0; first < chosen.len; first = end) {
        while (end < chosen.len && chosen.items[end].folder == chosen.items[first].folder)
            end++;
        queue_entries(inventory, &chosen.items[first], end - first, taking);
    }
    if (chosen.len) {
        queue_run(inventory, inventory->walker_count);
        gather_finds(inventory);
        finish_repository(inventory, site);
    }
    return chosen.len > 0;
}

bool inventory_take_in(Inventory *inventory, Repository *repository, const Table *paths,
                       uint32_t families) {
    inventory->context_families = families;
    return resume(inventory, (Site *)repository, paths, TAKING_ALL);
}

void inventory_survey(Inventory *inventory, Repository *repository, uint32_t families) {
    Table everything = {0};
    table_add(&inventory->arena, &everything, STR(""));
    inventory->context_families = families;
    resume(inventory, (Site *)repository, &everything, TAKING_MANIFESTS);
}
