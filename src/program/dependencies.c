#include "program/dependencies.h"

#include "sieve/sketch.h"

typedef struct {
    Arena *arena;
    Arena working; // until all is found
    Arena scratch; // until the folder changes
    Dependencies *found;
    Partition *partition;
    Table resolved; // in `scratch`: module → the SourceFiles that it names from this folder
    Table packages; // package → SourceFiles: one from each area that declares it
    Map done;       // in `working`: what has been added for a whole area
} Finder;

Importers importers_of(const Dependencies *dependencies, const SourceFile *file) {
    const Importers *importers = map_get(&dependencies->importers, file, 0);
    return importers ? *importers : (Importers){0};
}

bool project_uses(const Dependencies *dependencies, const Project *from, const Project *to) {
    return from == to || map_get(&dependencies->project_imports, from, (uintptr_t)to);
}

static void add_use(Finder *finder, const SourceFile *from, const SourceFile *to) {
    if (from->project == to->project && from->project->has_manifest)
        return;
    partition_join(finder->partition, from, to);
    *map_slot(finder->arena, &finder->found->project_imports, from->project,
              (uintptr_t)to->project) = finder->found;
}

static void add_importer(Finder *finder, Importer importer, const SourceFile *of) {
    Importers *importers =
        map_obtain(finder->arena, &finder->found->importers, of, 0, sizeof *importers);
    Importer *last = importers->len ? &importers->items[importers->len - 1] : NULL;
    if (last && last->file == importer.file)
        last->forwards |= importer.forwards;
    else
        PUSH(finder->arena, importers, importer);
    add_use(finder, importer.file, of);
}

// The files of a folder resolve a module alike, but that none imports itself.
static const SourceFile *resolve(Finder *finder, const SourceFile *from, Str module) {
    const SourceFile **known =
        (const SourceFile **)table_slot(&finder->scratch, &finder->resolved, module);
    if (*known && *known != from)
        return *known;
    SourceFiles files = modules_find(&finder->scratch, finder->found->modules, from, module);
    return *known = files.len ? files.items[0] : NULL;
}

static void add_file_imports(Finder *finder, const SourceFile *file) {
    Str module = {0};
    SketchItem item;
    for (Str rest = file->sketch; sketch_next(&rest, &item);) {
        module = item.kind == SKETCH_NAME ? module : item.text;
        const SourceFile *imported = NULL;
        if (item.kind != SKETCH_NAME)
            imported = resolve(finder, file, module);
        else if (modules_has_submodule(finder->found->modules, item.text))
            imported = resolve(finder, file, submodule_of(&finder->scratch, module, item.text));
        if (imported)
            add_importer(finder, (Importer){file, item.kind == SKETCH_FORWARD}, imported);
    }
}

static Str package_of(const SourceFile *file) {
    return sketch_package(file->sketch);
}

static Str first_steps(Str package) {
    Str rest = package;
    size_t len = str_cut(&rest, '.').len;
    return rest.len ? str_slice(package, 0, len + 1 + str_cut(&rest, '.').len) : package;
}

static bool is_project_in_sight(const Finder *finder, const SourceFile *from,
                                const SourceFile *owner) {
    return modules_in_sight(finder->found->modules, from, owner, owner->project->folder);
}

// Code under no manifest may be anybody's, such as a copy of the platform's own sources. It is in
// sight if it lies beside the importer, bears the same owner's name, or names a model.
static bool package_in_sight(const Finder *finder, const SourceFile *from,
                             const SourceFile *owner) {
    Str package = package_of(owner);
    // With no package, only a language that needs no imports reaches into another project.
    if (!package.len && from->project != owner->project)
        return !language_of_file(from)->import_word && from->project->has_manifest &&
               owner->project->has_manifest && is_project_in_sight(finder, from, owner) &&
               is_project_in_sight(finder, owner, from);
    if (owner->project->has_manifest || (from->workspace && from->workspace == owner->workspace))
        return is_project_in_sight(finder, from, owner);
    const Area *area = partition_area(finder->partition, owner);
    return !from->project->has_manifest &&
           (modules_distance(str_before_last(area->folder, '/'), from) == 0 ||
            (package.len && str_eq(first_steps(package_of(from)), first_steps(package))) ||
            area->names_a_model);
}

// Returns whether the repository declares the package. To share one is not yet to use each other.
static bool add_package_use(Finder *finder, const SourceFile *from, Str package, bool imported) {
    const SourceFiles *owners = table_get(&finder->packages, package);
    if (!owners)
        return false;
    void **done = map_slot(&finder->working, &finder->done, owners,
                           (uintptr_t)partition_area(finder->partition, from) + imported);
    for (size_t i = 0; !*done && i < owners->len; i++) {
        const SourceFile *owner = owners->items[i];
        if (!package_in_sight(finder, from, owner))
            continue;
        if (imported)
            add_use(finder, from, owner);
        else
            partition_join(finder->partition, from, owner);
    }
    *done = finder;
    return true;
}

static void add_package_imports(Finder *finder, const SourceFile *file) {
    add_package_use(finder, file, package_of(file), false);
    SketchItem item;
    for (Str rest = file->sketch; sketch_next(&rest, &item);) {
        Str path = item.kind == SKETCH_IMPORT ? item.text : (Str){0};
        while (path.len && !add_package_use(finder, file, path, true))
            path = str_before_last(path, '.');
    }
}

static void list_packages(Finder *finder, SourceFiles files) {
    EACH (file, files) {
        SourceFiles *owners =
            table_obtain(&finder->working, &finder->packages, package_of(*file), sizeof *owners);
        const Area *area = partition_area(finder->partition, *file);
        if (!owners->len ||
            partition_area(finder->partition, owners->items[owners->len - 1]) != area)
            PUSH(&finder->working, owners, *file);
    }
}

static void add_crates(Finder *finder, const SourceFile *file) {
    void **done = map_slot(&finder->working, &finder->done, file->project, 0);
    StrList crates =
        *done ? (StrList){0} : modules_dependencies(&finder->scratch, finder->found->modules, file);
    *done = finder;
    EACH (crate, crates) {
        const SourceFile *root = resolve(finder, file, *crate);
        if (root)
            add_use(finder, file, root);
    }
}

const Dependencies *dependencies_find(Arena *arena, SourceFiles files, const Modules *modules) {
    Finder finder = {.arena = arena, .found = NEW(arena, Dependencies)};
    finder.found->modules = modules;
    finder.partition = partition_new(&finder.working, files);
    ModuleStyle style = language_of_file(files.items[0])->modules;
    if (style == MODULES_NAMESPACE)
        list_packages(&finder, files);
    EACH (file, files) {
        if (file > files.items && !str_eq(folder_of(file[-1]), folder_of(*file))) {
            arena_reset(&finder.scratch);
            finder.resolved = (Table){0};
        }
        if (style == MODULES_NAMESPACE)
            add_package_imports(&finder, *file);
        else if (style == MODULES_CRATE)
            add_crates(&finder, *file);
        else
            add_file_imports(&finder, *file);
    }
    finder.found->groups = partition_groups(arena, finder.partition);
    arena_free(&finder.working);
    arena_free(&finder.scratch);
    return finder.found;
}
