#include "walk/targets.h"

#include "base/buffer.h"
#include "io/read.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static Target *child_of(Targets *targets, Target *parent, Str name) {
    void **slot = table_slot(targets->arena, &parent->by_name, name);
    if (!*slot) {
        Target *child = NEW(targets->arena, Target);
        *child = (Target){.parent = parent, .name = str_copy(targets->arena, name)};
        child->path = str_format(targets->arena, "%s%.*s", parent->path.ptr, STR_ARG(name));
        *slot = child;
    }
    return *slot;
}

static void make_folder(Targets *targets, Target *folder) {
    struct stat status;
    folder->resolved = folder;
    folder->path = str_format(targets->arena, "%s/", folder->path.ptr);
    Str git = str_format(targets->arena, "%s.git", folder->path.ptr);
    folder->has_git = stat_path(git, &status, AT_SYMLINK_NOFOLLOW) == 0;
}

static Target *find_folder(Targets *targets, Str path);

static Target *resolve(Targets *targets, Target *folder) {
    if (folder->resolved)
        return folder->resolved;
    struct stat status;
    bool is_link =
        stat_path(folder->path, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(status.st_mode);
    char *real = is_link ? realpath(folder->path.ptr, NULL) : NULL;
    if (real)
        folder->resolved = find_folder(targets, str_copy(targets->arena, str_of(real)));
    else
        make_folder(targets, folder);
    free(real);
    return folder->resolved;
}

// Each folder costs system calls only the first time that a path passes through it.
static Target *find_folder(Targets *targets, Str path) {
    Target *folder = str_starts(path, STR("/")) ? targets->root : targets->working;
    while (path.len) {
        Str name = str_cut(&path, '/');
        if (str_eq(name, STR("..")))
            folder = folder->parent ? folder->parent : folder;
        else if (name.len && !str_eq(name, STR(".")))
            folder = resolve(targets, child_of(targets, folder, name));
    }
    return folder;
}

int targets_start(Targets *targets, Arena *arena) {
    *targets = (Targets){.arena = arena, .root = NEW(arena, Target)};
    targets->root->path = STR("");
    make_folder(targets, targets->root);
    char *working = getcwd(NULL, 0);
    if (!working)
        return errno;
    targets->working = find_folder(targets, str_copy(arena, str_of(working)));
    free(working);
    return 0;
}

static Str seen_from_working_folder(const Targets *targets, const Target *folder) {
    Buffer shown = {.arena = targets->arena};
    const Target *common = targets->working;
    for (; !str_starts(folder->path, common->path); common = common->parent)
        buffer_add(&shown, STR("../"));
    buffer_add(&shown, str_from(folder->path, common->path.len));
    return buffer_str(&shown);
}

// The highest folder whose settings bear on `folder`: the root of its repository; with none, the
// working folder if that is above it.
static const Target *top_of(const Targets *targets, const Target *folder) {
    for (const Target *above = folder; above; above = above->parent) {
        if (above->has_git)
            return above;
    }
    return str_starts(folder->path, targets->working->path) ? targets->working : folder;
}

// Joins `target` to the tree, and lists the folders from its top down to `folder`.
static void attach(Targets *targets, Target *target, Target *folder, bool absolute) {
    for (Target *way = target; way && way->kind == TARGET_UNUSED; way = way->parent) {
        way->kind = TARGET_WAY;
        way->shown = absolute ? way->path : seen_from_working_folder(targets, way);
        if (way->parent)
            PUSH(targets->arena, &way->parent->children, way);
    }
    const Target *above_top = top_of(targets, folder)->parent;
    for (; folder != above_top; folder = folder->parent)
        folder->listed = true;
}

static void add_folder(Targets *targets, Str path) {
    Target *folder = find_folder(targets, path);
    if (folder->kind == TARGET_FOLDER)
        return;
    attach(targets, folder, folder, str_starts(path, STR("/")));
    while (str_ends(path, STR("/")))
        path.len--;
    folder->kind = TARGET_FOLDER;
    folder->shown =
        str_eq(path, STR(".")) ? STR("") : str_format(targets->arena, "%.*s/", STR_ARG(path));
    targets->any_folder = true;
}

static void add_file(Targets *targets, Str path, TargetKind kind) {
    Str name = str_after_last(path, '/');
    Target *folder = find_folder(targets, str_slice(path, 0, path.len - name.len));
    Target *file = child_of(targets, folder, name);
    if (file->kind != TARGET_UNUSED && kind != TARGET_STDIN)
        return;
    attach(targets, file, folder, str_starts(path, STR("/")));
    file->kind = kind;
    file->shown = path;
    targets->files++;
}

int targets_add(Targets *targets, Str path) {
    struct stat status;
    if (stat_path(path, &status, 0) != 0)
        return errno;
    if (S_ISDIR(status.st_mode))
        add_folder(targets, path);
    else
        add_file(targets, path, S_ISREG(status.st_mode) ? TARGET_FILE : TARGET_SPECIAL);
    return 0;
}

int targets_add_stdin(Targets *targets, Str path) {
    struct stat status;
    if (stat_path(path, &status, 0) == 0 && S_ISDIR(status.st_mode))
        return EISDIR;
    add_file(targets, path, TARGET_STDIN);
    return 0;
}

const Target *target_in(const Target *folder, Str name) {
    const Target *child = folder ? table_get(&folder->by_name, name) : NULL;
    return child && child->kind != TARGET_UNUSED ? child : NULL;
}
