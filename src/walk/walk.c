// The first pass from end to end: name the targets, run the walk, and gather the threads' finds.
#include "base/sort.h"
#include "walk/walker.h"

#include <unistd.h>

static void add_stdin(Inventory *inventory, Targets *targets) {
    const char *name = inventory->options->stdin_name;
    Str path = name ? str_of(name) : STR("(standard input)");
    if (inventory->stdin_text.ptr)
        return;
    Contents contents = read_stream(&inventory->arena, STDIN_FILENO);
    inventory->stdin_text = contents.text;
    int error = contents.error ? contents.error : targets_add_stdin(targets, path);
    if (error)
        complain_of_errno(inventory, path, error);
}

static bool name_targets(Inventory *inventory, Targets *targets, Arena *arena) {
    int error = targets_start(targets, arena);
    if (error) {
        complain_of_errno(inventory, STR("the working folder"), error);
        return false;
    }
    StrList paths = inventory->options->paths;
    EACH (path, paths) {
        if (str_eq(*path, STR("-")))
            add_stdin(inventory, targets);
        else if ((error = targets_add(targets, *path)) != 0)
            complain_of_errno(inventory, path->len ? *path : STR("''"), error);
    }
    return targets->root->kind != TARGET_UNUSED;
}

static void walk_targets(Inventory *inventory, const Targets *targets) {
    const WalkOptions *options = inventory->options;
    inventory->walker_count = options->threads;
    inventory->walkers = NEW_ARRAY(&inventory->arena, Walker, inventory->walker_count);
    for (unsigned i = 0; i < inventory->walker_count; i++)
        inventory->walkers[i].inventory = inventory;
    Folder *root = NEW(&inventory->arena, Folder);
    *root = (Folder){
        .target = targets->root,
        .path = targets->root->path,
        .shown = targets->root->shown,
        .settings = settings_base(inventory->settings),
        .reported = targets->root->kind == TARGET_FOLDER,
    };
    queue_add(inventory, (Job){.folder = root});
    queue_run(inventory, targets->files == 1 && !targets->any_folder ? 1 : inventory->walker_count);
}

static void gather(Inventory *inventory, Walker *walker) {
    EACH (file, walker->files) {
        Repository *repository = (Repository *)(*file)->repository;
        SourceFiles *files = (*file)->type ? &repository->files : &repository->manifests;
        PUSH(&inventory->arena, files, *file);
    }
    EACH (skip, walker->skips)
        PUSH(&inventory->arena, &inventory->skips, *skip);
    EACH (item, walker->put_off)
        PUSH(&inventory->arena, &item->folder->site->put_off, *item);
    EACH (item, walker->passed)
        PUSH(&inventory->arena, &item->folder->site->passed, *item);
    walker->passed.len = 0;
    walker->files.len = walker->skips.len = walker->put_off.len = 0;
    arena_free(&walker->listing);
    arena_free(&walker->scratch);
}

void gather_finds(Inventory *inventory) {
    for (unsigned i = 0; i < inventory->walker_count; i++)
        gather(inventory, &inventory->walkers[i]);
}

static int by_root(const void *a, const void *b) {
    return str_compare((*(Repository *const *)a)->root, (*(Repository *const *)b)->root);
}

int by_relative(const void *a, const void *b) {
    return str_compare((*(const SourceFile *const *)a)->relative,
                       (*(const SourceFile *const *)b)->relative);
}

static int by_folder(const void *a, const void *b) {
    return str_compare(((const PatternScope *)a)->folder, ((const PatternScope *)b)->folder);
}

void finish_repository(Inventory *inventory, Site *site) {
    SORT(site->repository.files, by_relative);
    SORT(site->repository.manifests, by_relative);
    SORT(site->scopes, by_folder);
    PatternSets sets = {0};
    EACH (scope, site->scopes)
        PUSH(&inventory->arena, &sets, scope->set);
    site->repository.patterns = settings_join_patterns(inventory->settings, sets);
}

static void finish_repositories(Inventory *inventory) {
    Repositories *all = &inventory->repositories;
    size_t kept = 0;
    EACH (repository, *all) {
        // A lone repository is started before it is known whether any named file needs it.
        if ((*repository)->lone && !(*repository)->files.len)
            continue;
        finish_repository(inventory, (Site *)*repository);
        all->items[kept++] = *repository;
    }
    all->len = kept;
    SORT(*all, by_root);
}

Inventory *inventory_take(SettingsStore *settings, const WalkOptions *options) {
    Arena arena = {0};
    Inventory *inventory = NEW(&arena, Inventory);
    *inventory = (Inventory){.options = options, .settings = settings, .arena = arena};
    pthread_mutex_init(&inventory->lock, NULL);
    pthread_cond_init(&inventory->jobs_changed, NULL);
    select_start(inventory);
    Targets targets;
    if (name_targets(inventory, &targets, &inventory->targets))
        walk_targets(inventory, &targets);
    gather_finds(inventory);
    finish_repositories(inventory);
    return inventory;
}

void inventory_free(Inventory *inventory) {
    for (unsigned i = 0; i < inventory->walker_count; i++) {
        arena_free(&inventory->walkers[i].kept);
        arena_free(&inventory->walkers[i].folders);
    }
    arena_free(&inventory->targets);
    pthread_cond_destroy(&inventory->jobs_changed);
    pthread_mutex_destroy(&inventory->lock);
    Arena arena = inventory->arena; // holds the inventory itself
    arena_free(&arena);
}
