// What a folder's own files say about all below it: its repository, project, settings and ignores.
#include "walk/walker.h"

#include <errno.h>

typedef enum {
    MARK_GIT = 1 << 0,
    MARK_GITIGNORE = 1 << 1,
    MARK_IGNORE = 1 << 2,
    MARK_SETTINGS = 1 << 3,
    MARK_PROJECT = 1 << 4,
    MARK_PYTHON_PROJECT = 1 << 5, // only outside a package, where the name is just a module's
    MARK_PYTHON_PACKAGE = 1 << 6,
    MARK_MODULES = 1 << 7, // is read to resolve imports
    MARK_WORKSPACE = 1 << 8,
} Mark;

#define WHOLE(name, marks)                                                                         \
    { name, sizeof(name) - 1, true, marks }
#define ENDING(name, marks)                                                                        \
    { name, sizeof(name) - 1, false, marks }

static const struct {
    const char *text;
    size_t len;
    bool whole;
    unsigned marks;
} marked_names[] = {
    WHOLE(".git", MARK_GIT),
    WHOLE(".gitignore", MARK_GITIGNORE),
    WHOLE(".ignore", MARK_IGNORE),
    WHOLE(SETTINGS_FILE_NAME, MARK_SETTINGS),
    WHOLE("package.json", MARK_PROJECT | MARK_MODULES),
    WHOLE("jsconfig.json", MARK_MODULES),
    WHOLE("deno.json", MARK_PROJECT),
    WHOLE("pyproject.toml", MARK_PROJECT | MARK_MODULES),
    WHOLE("setup.py", MARK_PYTHON_PROJECT),
    WHOLE("requirements.txt", MARK_PYTHON_PROJECT),
    WHOLE("Pipfile", MARK_PROJECT),
    WHOLE("__init__.py", MARK_PYTHON_PACKAGE),
    WHOLE("go.mod", MARK_PROJECT | MARK_MODULES),
    WHOLE("Cargo.toml", MARK_PROJECT | MARK_MODULES),
    WHOLE("pom.xml", MARK_PROJECT),
    WHOLE("build.gradle", MARK_PROJECT),
    WHOLE("build.gradle.kts", MARK_PROJECT),
    ENDING(".csproj", MARK_PROJECT),
    WHOLE("Gemfile", MARK_PROJECT),
    ENDING(".gemspec", MARK_PROJECT),
    WHOLE("composer.json", MARK_PROJECT),
    WHOLE("go.work", MARK_WORKSPACE),
    WHOLE("pnpm-workspace.yaml", MARK_WORKSPACE),
    WHOLE("settings.gradle", MARK_WORKSPACE),
    WHOLE("settings.gradle.kts", MARK_WORKSPACE),
    ENDING(".sln", MARK_WORKSPACE),
    ENDING(".slnx", MARK_WORKSPACE),
    WHOLE("MODULE.bazel", MARK_WORKSPACE),
    WHOLE("WORKSPACE", MARK_WORKSPACE),
    WHOLE("pants.toml", MARK_WORKSPACE),
};

static unsigned marks_of(Str name) {
    for (size_t i = 0; i < COUNT_OF(marked_names); i++) {
        Str text = {marked_names[i].text, marked_names[i].len};
        if (name.ptr[name.len - 1] == text.ptr[text.len - 1] &&
            (marked_names[i].whole ? str_eq(name, text) : str_ends(name, text)))
            return marked_names[i].marks;
    }
    return str_starts(name, STR("tsconfig")) && str_ends(name, STR(".json")) ? MARK_MODULES : 0;
}

bool is_module_manifest(Str name) {
    return marks_of(name) & MARK_MODULES;
}

static unsigned marks_of_folder(const Folder *folder, Entries entries) {
    unsigned marks = folder->target && folder->target->has_git ? MARK_GIT : 0;
    EACH (entry, entries)
        marks |= marks_of(entry->name) & (entry->kind == ENTRY_FOLDER ? MARK_GIT : ~0U);
    if ((marks & MARK_PYTHON_PROJECT) && !(marks & MARK_PYTHON_PACKAGE))
        marks |= MARK_PROJECT;
    return marks;
}

static void start_repository(Walker *walker, Folder *folder, bool lone) {
    Inventory *inventory = walker->inventory;
    Site *site = NEW(&walker->kept, Site);
    site->path = str_copy(&walker->kept, folder->path);
    site->shown = str_copy(&walker->kept, folder->shown);
    Str root = str_slice(site->path, 0, site->path.len - (site->path.len > 1));
    site->repository = (Repository){.root = str_copy(&walker->kept, root), .lone = lone};
    folder->site = site;
    folder->project = &site->project;
    folder->workspace = NULL;
    folder->ignores = NULL;
    pthread_mutex_lock(&inventory->lock);
    PUSH(&inventory->arena, &inventory->repositories, &site->repository);
    pthread_mutex_unlock(&inventory->lock);
}

static Str relative_path(Walker *walker, const Folder *folder) {
    return str_copy(&walker->kept,
                    str_slice(folder->path, folder->site->path.len, folder->path.len - 1));
}

static void start_project(Walker *walker, Folder *folder) {
    Project *project = NEW(&walker->kept, Project);
    *project = (Project){relative_path(walker, folder), .has_manifest = true};
    folder->project = project;
}

static void start_workspace(Walker *walker, Folder *folder) {
    Workspace *workspace = NEW(&walker->kept, Workspace);
    workspace->folder = relative_path(walker, folder);
    folder->workspace = workspace;
}

static void read_ignore_file(Walker *walker, Folder *folder, Str name) {
    Contents contents = read_file(&walker->scratch, CONCAT(&walker->scratch, folder->path, name));
    Str shown = CONCAT(&walker->scratch, folder->shown, name);
    if (contents.error && contents.error != ENOENT && contents.error != ENOTDIR)
        complain_of_errno(walker->inventory, shown, contents.error);
    if (!contents.text.len)
        return;
    Globs *globs = globs_new(&walker->folders, folder->ignores, folder->path.len);
    folder->ignores = globs;
    if (!globs_add_lines(&walker->folders, globs, str_copy(&walker->folders, contents.text)))
        complain(walker->inventory, shown,
                 str_format(&walker->scratch,
                            "a line longer than the limit of %d bytes is left out",
                            GLOB_LENGTH_LIMIT),
                 false);
}

// A later file overrides an earlier one.
static void read_ignore_files(Walker *walker, Folder *folder, unsigned marks) {
    if (marks & MARK_GIT)
        read_ignore_file(walker, folder, STR(".git/info/exclude"));
    if (marks & MARK_GITIGNORE)
        read_ignore_file(walker, folder, STR(".gitignore"));
    if (marks & MARK_IGNORE)
        read_ignore_file(walker, folder, STR(".ignore"));
}

static bool read_settings(Walker *walker, Folder *folder) {
    Str error = {0};
    const Settings *settings = settings_of_folder(walker->inventory->settings, folder->settings,
                                                  folder->path, folder->shown, &error);
    if (settings)
        folder->settings = settings;
    else
        complain(walker->inventory, error, (Str){0}, folder->reported || folder->target);
    return settings != NULL;
}

static void add_pattern_scope(Walker *walker, const Folder *folder) {
    Inventory *inventory = walker->inventory;
    PatternScope scope = {str_copy(&walker->kept, folder->path), folder->settings->patterns};
    pthread_mutex_lock(&inventory->lock);
    PUSH(&inventory->arena, &folder->site->scopes, scope);
    pthread_mutex_unlock(&inventory->lock);
}

// Whether the folders below this one are named by a package.
static bool starts_packages(Str path) {
    Str above = str_before_last(str_before_last(path, '/'), '/');
    if (str_ends(path, STR("/java/")) || str_ends(path, STR("/kotlin/")))
        return str_ends(str_before_last(above, '/'), STR("/src"));
    return str_ends(path, STR("/com/")) || str_ends(path, STR("/org/"));
}

// Not `src` itself, in which some projects keep their manual.
static bool starts_source(Str path) {
    Str above = str_before_last(str_before_last(path, '/'), '/');
    return str_ends(path, STR("/app/")) || str_ends(above, STR("/src"));
}

// Outside any repository a named folder stands for one, and named files make a lone one.
static bool needs_repository(const Folder *folder) {
    return !folder->site || (folder->site->repository.lone && folder->reported);
}

bool folder_enter(Walker *walker, Folder *folder, Entries entries) {
    Inventory *inventory = walker->inventory;
    unsigned marks = marks_of_folder(folder, entries);
    if (marks & MARK_GIT) {
        folder->settings = settings_base(inventory->settings);
        folder->site = NULL;
        folder->entered_kinds = 0;
        // Another repository is no context for this one.
        if (!folder->reported && !(folder->target && folder->target->listed))
            return true;
    }
    const PatternSet *outer_patterns = folder->settings->patterns;
    if ((marks & MARK_SETTINGS) && !read_settings(walker, folder))
        return false;
    bool is_root = needs_repository(folder);
    if (is_root) {
        start_repository(walker, folder, !(marks & MARK_GIT) && !folder->reported);
        folder->site->settings = folder->settings;
        folder->site->project.has_manifest = marks & MARK_PROJECT;
    } else if (marks & MARK_PROJECT) {
        start_project(walker, folder);
    }
    if (marks & (MARK_PROJECT | MARK_WORKSPACE) && !folder->workspace)
        start_workspace(walker, folder);
    if (is_root || folder->settings->patterns != outer_patterns)
        add_pattern_scope(walker, folder);
    if (!inventory->options->no_ignore)
        read_ignore_files(walker, folder, marks);
    folder->in_source =
        !is_root && !(marks & MARK_PROJECT) && (folder->in_source || starts_source(folder->path));
    folder->in_package = !(marks & (MARK_GIT | MARK_PROJECT)) &&
                         (folder->in_package || starts_packages(folder->path));
    return true;
}
