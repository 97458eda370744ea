// What later stages ask of the inventory once it is taken.
#include "base/sort.h"
#include "walk/walker.h"

#include <errno.h>
#include <fcntl.h>

// Returns whether this was the first complaint of `path`. The lock is held.
static bool complain_locked(Inventory *inventory, Str path, Str cause, bool is_error) {
    inventory->errors += is_error;
    if (table_get(&inventory->complaints, path))
        return false;
    Arena *arena = &inventory->arena;
    table_add(arena, &inventory->complaints, str_copy(arena, path));
    Str message = cause.len ? str_format(arena, "%.*s: %.*s", STR_ARG(path), STR_ARG(cause)) : path;
    inventory->options->complain(inventory->options->complaint_context, message);
    return true;
}

void complain(Inventory *inventory, Str path, Str cause, bool is_error) {
    pthread_mutex_lock(&inventory->lock);
    complain_locked(inventory, path, cause, is_error);
    pthread_mutex_unlock(&inventory->lock);
}

void complain_of_errno(Inventory *inventory, Str path, int error) {
    complain(inventory, path, str_of(read_error_cause(error)), true);
}

void inventory_fail(Inventory *inventory, const SourceFile *file, Str cause) {
    complain(inventory, file->path, cause, true);
}

void inventory_past_limit(Inventory *inventory, const SourceFile *file, Str cause) {
    pthread_mutex_lock(&inventory->lock);
    Str message = CONCAT(&inventory->arena, STR("skipped: "), cause);
    if (complain_locked(inventory, file->path, message, false) && file->reported) {
        PUSH(&inventory->arena, &inventory->skips, (Skip){file->path, SKIP_PAST_LIMIT});
        PUSH(&inventory->arena, &inventory->overruns,
             (Overrun){file, str_copy(&inventory->arena, cause)});
    }
    pthread_mutex_unlock(&inventory->lock);
}

Repositories inventory_repositories(const Inventory *inventory) {
    return inventory->repositories;
}

bool inventory_complained_of(const Inventory *inventory, const SourceFile *file) {
    return table_get(&inventory->complaints, file->path) != NULL;
}

Overruns inventory_overruns(const Inventory *inventory) {
    return inventory->overruns;
}

size_t inventory_errors(const Inventory *inventory) {
    return inventory->errors;
}

static int by_path(const void *a, const void *b) {
    const Skip *first = a, *second = b;
    int order = str_compare(first->path, second->path);
    return order ? order : compare_numbers(first->reason, second->reason);
}

Skips inventory_skips(Inventory *inventory) {
    SORT(inventory->skips, by_path);
    return inventory->skips;
}

static Contents read_again(const Inventory *inventory, const SourceFile *file, Arena *arena) {
    if (file == inventory->stdin_file)
        return (Contents){.text = inventory->stdin_text};
    Str path = CONCAT(arena, ((const Site *)file->repository)->path, file->relative);
    return read_file_in(arena, AT_FDCWD, path, file->size);
}

bool inventory_read(Inventory *inventory, const SourceFile *file, Arena *arena, Str *text) {
    Contents contents = read_again(inventory, file, arena);
    // A manifest is read for the first time.
    bool changed = file->type && contents.text.len != file->size;
    if (contents.error)
        complain(inventory, file->path, str_of(read_error_cause(contents.error)),
                 file->type || file->reported);
    else if (changed)
        inventory_fail(inventory, file, STR("changed during the scan"));
    *text = contents.text;
    return !contents.error && !changed;
}

bool inventory_read_if_any(Inventory *inventory, const SourceFile *file, Arena *arena, Str *text) {
    Contents contents = read_again(inventory, file, arena);
    int error = contents.error;
    if (error && error != ENOENT && error != ENOTDIR && error != EISDIR)
        complain(inventory, CONCAT(arena, ((const Site *)file->repository)->shown, file->relative),
                 str_of(read_error_cause(error)), false);
    *text = contents.text;
    return !error;
}

static bool read_for_adoption(Inventory *inventory, SourceFile *file) {
    Arena scratch = {0};
    Contents contents = read_again(inventory, file, &scratch);
    if (!contents.error)
        sieve_file(&inventory->arena, &scratch, file, contents.text);
    arena_free(&scratch);
    return !contents.error;
}

const SourceFile *inventory_adopt(Inventory *inventory, Repository *repository, Str relative) {
    const Site *site = (const Site *)repository;
    SourceFiles *files = &repository->files;
    COUNT_LEADING(place, other, *files, str_compare((*other)->relative, relative) < 0);
    SourceFile found = {
        .relative = relative,
        .repository = repository,
        .project = &site->project,
        .type = settings_file_type(site->settings, relative),
        .settings = site->settings,
    };
    if (!inventory->options->context || !found.type ||
        (place < files->len && str_eq(files->items[place]->relative, relative)) ||
        !read_for_adoption(inventory, &found))
        return NULL;
    SourceFile *file = NEW(&inventory->arena, SourceFile);
    *file = found;
    file->path = CONCAT(&inventory->arena, site->shown, relative);
    file->relative = str_from(file->path, site->shown.len);
    PUSH(&inventory->arena, files, file);
    memmove((void *)&files->items[place + 1], (const void *)&files->items[place],
            (files->len - 1 - place) * sizeof(SourceFile *));
    files->items[place] = file;
    return file;
}
