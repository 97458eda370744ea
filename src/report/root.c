#include "report/root.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static Str without_final_slash(Str folder) {
    return str_ends(folder, STR("/")) ? str_slice(folder, 0, folder.len - 1) : folder;
}

static bool holds(Str folder, Str path) {
    return str_starts(path, folder) && (path.len == folder.len || path.ptr[folder.len] == '/');
}

static Str joined(Arena *arena, Str folder, Str name) {
    return CONCAT(arena, folder, STR("/"), name);
}

static bool exists(Arena *arena, Str folder, Str name) {
    return access(joined(arena, folder, name).ptr, F_OK) == 0;
}

static Str working_directory(Arena *arena) {
    char *found = getcwd(NULL, 0);
    Str folder = found ? str_copy(arena, without_final_slash(str_of(found))) : (Str){0};
    free(found);
    return folder;
}

// Empty if there is none.
static Str repository_around(Arena *arena, Str folder) {
    while (folder.len && !exists(arena, folder, STR(".git")))
        folder = str_before_last(folder, '/');
    return folder;
}

// Where the names of one repository's files would start, were it scanned alone.
static Str anchor_of(const Repository *repository, Str working, Str around_working) {
    Str own = without_final_slash(repository->root);
    if (around_working.len && holds(around_working, own))
        return around_working;
    return repository->lone && holds(working, own) ? working : own;
}

Root root_find(Arena *arena, Repositories repositories) {
    Root root = {.working = working_directory(arena)};
    Str around_working = repository_around(arena, root.working);
    EACH (repository, repositories) {
        Str anchor = anchor_of(*repository, root.working, around_working);
        if (repository == repositories.items)
            root.folder = anchor;
        while (root.folder.len && !holds(root.folder, anchor))
            root.folder = str_before_last(root.folder, '/');
    }
    return root;
}

Root root_around(Arena *arena, const Root *root, Str folder) {
    Str own = without_final_slash(folder), repository = repository_around(arena, own);
    return (Root){repository.len ? repository : own, root->working};
}

bool root_lacks(Arena *arena, const Root *root, Str name) {
    return !exists(arena, root->folder, name) && (errno == ENOENT || errno == ENOTDIR);
}

Str absolute_path(Arena *arena, const SourceFile *file) {
    return joined(arena, without_final_slash(file->repository->root), file->relative);
}

Str root_name(Arena *arena, const Root *root, const SourceFile *file) {
    return str_from(absolute_path(arena, file), root->folder.len + 1);
}

StrList root_aliases(Arena *arena, const Root *root, const SourceFile *file) {
    Str absolute = absolute_path(arena, file);
    Str from_working =
        holds(root->working, absolute) ? str_from(absolute, root->working.len + 1) : absolute;
    const Str others[] = {file->relative, from_working, absolute};
    StrList names = {0};
    PUSH(arena, &names, root_name(arena, root, file));
    for (size_t at = 0; at < COUNT_OF(others); at++) {
        if (!exists(arena, root->folder, others[at]))
            PUSH(arena, &names, others[at]);
    }
    return names;
}
