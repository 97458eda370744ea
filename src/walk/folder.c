// Listing a folder, and deciding which of its subfolders to go into. No descriptor outlives a job.
#include "walk/walker.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { DEPTH_LIMIT = 4096, BATCH = 512 };

// The folder's path for a message.
static Str folder_name(const Folder *folder) {
    Str shown = folder->shown;
    shown.len -= shown.len > 1;
    return shown.len ? shown : STR(".");
}

static bool gives_context(const Inventory *inventory, const Folder *folder) {
    return inventory->options->context && folder->site && !folder->site->repository.lone;
}

static bool takes_unnamed(const Inventory *inventory, const Folder *folder) {
    return folder->reported || folder->probed || gives_context(inventory, folder);
}

static EntryKind kind_of_mode(mode_t mode) {
    if (S_ISREG(mode))
        return ENTRY_FILE;
    if (S_ISDIR(mode))
        return ENTRY_FOLDER;
    return S_ISLNK(mode) ? ENTRY_LINK : ENTRY_SPECIAL;
}

// What cannot be examined counts as a file, so that reading it gives the error.
static EntryKind examine(int descriptor, Str name, int flags) {
    struct stat status;
    return fstatat(descriptor, name.ptr, &status, flags) == 0 ? kind_of_mode(status.st_mode)
                                                              : ENTRY_FILE;
}

// Returns an errno, or 0.
static int list(Arena *arena, DIR *stream, Entries *entries) {
    for (;;) {
        errno = 0;
        const struct dirent *found = readdir(stream);
        if (!found)
            return errno;
        Str name = str_of(found->d_name);
        if (str_eq(name, STR(".")) || str_eq(name, STR("..")))
            continue;
        EntryKind kind = found->d_type == DT_UNKNOWN
                             ? examine(dirfd(stream), name, AT_SYMLINK_NOFOLLOW)
                             : kind_of_mode((mode_t)DTTOIF(found->d_type));
        Entry entry = {.name = str_copy(arena, name), .kind = kind};
        PUSH(arena, entries, entry);
    }
}

static void skip_folder(Walker *walker, const Folder *folder, Str name, SkipReason reason) {
    if (folder->reported)
        add_skip(walker,
                 str_format(&walker->scratch, "%.*s%.*s/", STR_ARG(folder->shown), STR_ARG(name)),
                 reason);
}

static void skip_all_named(Walker *walker, const Target *target, SkipReason reason) {
    if (target->kind != TARGET_WAY) {
        add_skip(walker, target->shown.len ? target->shown : STR("./"), reason);
        return;
    }
    for (size_t i = 0; i < target->children.len; i++)
        skip_all_named(walker, target->children.items[i], reason);
}

static Folder *new_subfolder(Walker *walker, const Folder *parent, const Entry *entry) {
    Folder *folder = NEW(&walker->folders, Folder);
    *folder = *parent;
    folder->parent = parent;
    folder->target = entry->target;
    folder->depth++;
    folder->distance = entry->target ? 0 : parent->distance + 1;
    Str name = CONCAT(&walker->scratch, entry->name, STR("/"));
    folder->path = CONCAT(&walker->folders, parent->path, name);
    folder->shown = entry->target && (entry->target->kind == TARGET_FOLDER || !parent->reported)
                        ? entry->target->shown
                        : CONCAT(&walker->folders, parent->shown, name);
    return folder;
}

static void probe_subfolder(Walker *walker, const Folder *parent, const Entry *entry) {
    Folder *folder = new_subfolder(walker, parent, entry);
    folder->reported = false;
    folder->probed = true;
    folder->taking = TAKING_ALL;
    queue_add(walker->inventory, (Job){.folder = folder});
}

// A skipped folder is still entered on the way to something named, but only as context.
static void visit_subfolder(Walker *walker, const Folder *parent, const Entry *entry) {
    const Target *target = entry->target;
    bool named = target && target->kind == TARGET_FOLDER;
    SkipReason reason =
        parent->site || named ? skip_by_name(walker, parent, entry->name, NULL) : SKIP_NONE;
    if (reason != SKIP_NONE && target && parent->site &&
        walker->inventory->options->force_exclude) {
        skip_all_named(walker, target, reason);
        return;
    }
    if (reason != SKIP_NONE && !named)
        skip_folder(walker, parent, entry->name, reason);
    if (reason != SKIP_NONE && !target) {
        pass_by(walker, parent, entry->name, reason);
        if (reason < SKIP_KIND_COUNT && parent->reported &&
            walker->inventory->options->probe_skipped)
            probe_subfolder(walker, parent, entry);
        return;
    }
    Folder *folder = new_subfolder(walker, parent, entry);
    folder->reported = named || (parent->reported && reason == SKIP_NONE);
    if (reason < SKIP_KIND_COUNT)
        folder->entered_kinds |= 1U << reason;
    queue_add(walker->inventory, (Job){.folder = folder});
}

static void visit_entry(Walker *walker, const Folder *folder, int descriptor, Entry entry) {
    if (entry.kind == ENTRY_LINK) {
        EntryKind linked = examine(descriptor, entry.name, 0);
        bool is_manifest = linked == ENTRY_FILE && is_module_manifest(entry.name);
        if (is_manifest || (walker->inventory->options->follow && !folder->probed)) {
            entry.kind = linked;
        } else if (linked == ENTRY_FOLDER) {
            skip_folder(walker, folder, entry.name, SKIP_LINK);
            return;
        }
    }
    if (entry.kind != ENTRY_FOLDER)
        visit_file(walker, folder, descriptor, &entry);
    else if (folder->probed)
        probe_subfolder(walker, folder, &entry);
    else if (!folder->imported)
        visit_subfolder(walker, folder, &entry);
}

static bool is_taken_now(const Folder *folder, const Entry *entry) {
    if (folder->reported || entry->target || folder->taking == TAKING_ALL)
        return true;
    return folder->taking == TAKING_MANIFESTS &&
           (entry->kind == ENTRY_FOLDER ? survey_enters(folder, entry->name)
                                        : is_module_manifest(entry->name));
}

static void visit_entries(Walker *walker, Folder *folder, int descriptor, Entries entries) {
    EACH (entry, entries) {
        if (is_taken_now(folder, entry))
            visit_entry(walker, folder, descriptor, *entry);
        else if (entry->kind != ENTRY_FILE || is_module_manifest(entry->name) ||
                 settings_file_type(folder->settings, entry->name))
            put_off(walker, folder, *entry);
        arena_reset(&walker->scratch);
    }
}

// Leaves one batch in `entries`, and offers the rest to other threads.
static void share_out(Walker *walker, Folder *folder, Entries *entries) {
    while (entries->len > BATCH) {
        entries->len -= BATCH;
        Entries batch = {NEW_ARRAY(&walker->folders, Entry, BATCH), BATCH, BATCH};
        for (size_t i = 0; i < BATCH; i++) {
            batch.items[i] = entries->items[entries->len + i];
            batch.items[i].name = str_copy(&walker->folders, batch.items[i].name);
        }
        queue_add(walker->inventory, (Job){folder, batch});
    }
}

// The entries to visit: the named ones, and the others if they are reported or give context.
static Entries choose_entries(Walker *walker, const Folder *folder, Entries listed) {
    Entries chosen = {.items = listed.items, .cap = listed.cap};
    if (takes_unnamed(walker->inventory, folder)) {
        EACH (entry, listed) {
            if (!str_eq(entry->name, STR(".git")) && !target_in(folder->target, entry->name))
                chosen.items[chosen.len++] = *entry;
        }
    }
    for (size_t i = 0; folder->target && i < folder->target->children.len; i++) {
        const Target *child = folder->target->children.items[i];
        bool is_folder = child->kind == TARGET_WAY || child->kind == TARGET_FOLDER;
        PUSH(&walker->listing, &chosen,
             (Entry){child->name, is_folder ? ENTRY_FOLDER : ENTRY_FILE, child});
    }
    return chosen;
}

static bool closes_loop(Folder *folder, int descriptor) {
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return false;
    folder->device = status.st_dev;
    folder->inode = status.st_ino;
    for (const Folder *above = folder->parent; above; above = above->parent) {
        if (above->device == folder->device && above->inode == folder->inode)
            return true;
    }
    return false;
}

static void pass_over(Walker *walker, const Folder *folder, SkipReason reason, Str cause) {
    if (!folder->reported && !folder->target)
        return;
    complain(walker->inventory, folder_name(folder), cause, false);
    add_skip(walker, folder->shown, reason);
}

static DIR *open_folder(const Folder *folder) {
    int descriptor = open_path(folder->path, O_RDONLY | O_DIRECTORY | O_NONBLOCK);
    DIR *stream = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (descriptor >= 0 && !stream)
        out_of_memory();
    return stream;
}

// What was named in a folder is visited even if the folder cannot be listed.
static void visit_folder(Walker *walker, Folder *folder, DIR *stream, int error) {
    Entries entries = {0};
    if (stream)
        error = list(&walker->listing, stream, &entries);
    // The folder of standard input need not exist.
    if (error && (folder->reported || error != ENOENT))
        complain(walker->inventory, folder_name(folder), str_of(read_error_cause(error)),
                 folder->reported || folder->target);
    if (!folder->probed && !folder->imported && !folder_enter(walker, folder, entries))
        return;
    entries = choose_entries(walker, folder, entries);
    if (!folder->imported) // no other thread is at work then
        share_out(walker, folder, &entries);
    visit_entries(walker, folder, stream ? dirfd(stream) : -1, entries);
}

static void run_listing(Walker *walker, Folder *folder) {
    DIR *stream = open_folder(folder);
    int error = stream ? 0 : errno;
    if (stream && walker->inventory->options->follow && closes_loop(folder, dirfd(stream)))
        pass_over(walker, folder, SKIP_LINK, STR("not followed: it links to a folder above it"));
    else
        visit_folder(walker, folder, stream, error);
    if (stream)
        closedir(stream);
}

static void run_batch(Walker *walker, Folder *folder, Entries entries) {
    // If this fails, each entry's own error says so.
    int descriptor = open_path(folder->path, O_RDONLY | O_DIRECTORY | O_NONBLOCK);
    visit_entries(walker, folder, descriptor, entries);
    if (descriptor >= 0)
        close(descriptor);
}

void run_job(Walker *walker, Job job) {
    Folder *folder = job.folder;
    if (job.entries.len)
        run_batch(walker, folder, job.entries);
    else if (folder->depth > DEPTH_LIMIT)
        pass_over(walker, folder, SKIP_PAST_LIMIT,
                  str_format(&walker->listing, "skipped: deeper than the limit of %d folders",
                             DEPTH_LIMIT));
    else if (takes_unnamed(walker->inventory, folder) || folder->target->listed)
        run_listing(walker, folder);
    else
        visit_entries(walker, folder, -1, choose_entries(walker, folder, (Entries){0}));
    arena_reset(&walker->listing);
}
