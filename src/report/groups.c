#include "report/groups.h"

#include "report/files.h"
#include "report/owners.h"

#include <unistd.h>

// GitHub reads the first of the first three that there is, and GitLab the first of the last three.
static const char *const places[] = {".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS",
                                     ".gitlab/CODEOWNERS"};

static Str path_in(Arena *arena, Str folder, const char *name) {
    return str_format(arena, "%.*s%s%s", STR_ARG(folder), str_ends(folder, STR("/")) ? "" : "/",
                      name);
}

static bool exists(Arena *arena, Str folder, const char *name) {
    return access(path_in(arena, folder, name).ptr, F_OK) == 0;
}

static CodeHost host_of(Arena *arena, Str folder, size_t place, Str text) {
    if (place == 0)
        return HOST_GITHUB;
    bool has_gitlab_files =
        exists(arena, folder, ".gitlab") || exists(arena, folder, ".gitlab-ci.yml");
    return place == COUNT_OF(places) - 1 || owners_need_gitlab(text) ||
                   (has_gitlab_files && !exists(arena, folder, ".github"))
               ? HOST_GITLAB
               : HOST_GITHUB;
}

static Str load_owners(Groups *groups, const void *key, Str folder) {
    Arena *arena = groups->arena;
    for (size_t place = 0; place < COUNT_OF(places); place++) {
        if (!exists(arena, folder, places[place]))
            continue;
        Str text = {0}, error = read_input(arena, path_in(arena, folder, places[place]).ptr, &text);
        const CodeOwners *owners = owners_parse(arena, host_of(arena, folder, place, text), text);
        *map_slot(arena, &groups->owners, key, 0) = (void *)owners;
        return error;
    }
    return (Str){0};
}

Str groups_open(Groups *groups, Repositories repositories) {
    if (groups->by != GROUP_BY_OWNER || !repositories.len)
        return (Str){0};
    Str error = load_owners(groups, groups->root, groups->root->folder);
    for (size_t i = 0; i < repositories.len && !error.len; i++)
        error = load_owners(groups, repositories.items[i], repositories.items[i]->root);
    if (error.len || groups->owners.len)
        return error;
    return str_format(groups->arena,
                      "%.*s: --summary=owner needs a CODEOWNERS file, and there is none here, nor "
                      "in .github, docs or .gitlab",
                      STR_ARG(repositories.items[0]->root));
}

// A submodule with no file of its own is owned as the repository around it says.
static StrList owner_names(const Groups *groups, const SourceFile *file) {
    const CodeOwners *own = map_get(&groups->owners, file->repository, 0);
    const CodeOwners *outer = map_get(&groups->owners, groups->root, 0);
    if (own)
        return owners_of(groups->arena, own, file->relative);
    return outer ? owners_of(groups->arena, outer, root_name(groups->arena, groups->root, file))
                 : (StrList){0};
}

static Str project_name(const Groups *groups, const SourceFile *file) {
    SourceFile manifest = *file;
    Str folder = file->project ? file->project->folder : (Str){0};
    manifest.relative = CONCAT(groups->arena, folder, folder.len ? STR("/_") : STR("_"));
    Str name = str_before_last(root_name(groups->arena, groups->root, &manifest), '/');
    return name.len ? name : STR(".");
}

StrList groups_of(Groups *groups, const SourceFile *file) {
    StrList *names = map_obtain(groups->arena, &groups->names, file, 0, sizeof *names);
    if (!names->len && groups->by == GROUP_BY_OWNER)
        *names = owner_names(groups, file);
    if (!names->len)
        PUSH(groups->arena, names,
             groups->by == GROUP_BY_OWNER ? STR("(unowned)") : project_name(groups, file));
    return *names;
}
