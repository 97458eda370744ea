// The second pass: which files are summarised. Those of each project that names a model are, with
// the projects that import it, and what any of these import.
#include "base/parallel.h"
#include "base/sort.h"
#include "scan/crew.h"

enum { MOST_ADOPTED = 500 };

typedef enum { DEPTH_NONE, DEPTH_IMPORTS, DEPTH_WHOLE } Depth;

typedef struct {
    const SourceFile *file;
    const Summary *summary;
    Depth wanted, done;
} Entry;

typedef struct {
    const Crew *crew;
    Arena *arena;
    VEC(Entry) entries;
    Map concerned; // by Project: the language families that matter there, as a bit set
} Gathering;

static void summarize_entry(void *context, size_t index, unsigned thread) {
    const Gathering *gathering = context;
    Entry *entry = &gathering->entries.items[index];
    Worker *worker = &gathering->crew->workers[thread];
    if (entry->wanted <= entry->done)
        return;
    worker->result.files_lexed += entry->done == DEPTH_NONE;
    entry->summary =
        worker_summarize(gathering->crew, worker, entry->file, entry->wanted == DEPTH_IMPORTS);
    entry->done = entry->summary ? entry->wanted : DEPTH_WHOLE;
    worker_finish_file(gathering->crew, worker, entry->file);
}

// Does what is wanted, and returns the summaries that are at least `depth` deep.
static Summaries summarize_wanted(Gathering *gathering, Depth depth) {
    parallel_for(gathering->crew->count, gathering->entries.len, summarize_entry, gathering);
    Summaries summaries = {0};
    EACH (entry, gathering->entries)
        if (entry->summary && entry->wanted >= depth)
            PUSH(gathering->arena, &summaries, entry->summary);
    return summaries;
}

static void adopt_module(Gathering *gathering, Repository *repository, const SourceFile *from,
                         Str module) {
    Arena *arena = gathering->arena;
    StrList guesses = modules_guess(arena, from, module);
    EACH (path, guesses) {
        const SourceFile *file = inventory_adopt(gathering->crew->inventory, repository, *path);
        if (file) {
            PUSH(arena, &gathering->entries, (Entry){.file = file, .wanted = DEPTH_WHOLE});
            return;
        }
    }
}

// A file outside any repository brings in what it imports, and those files what they import.
static void follow_imports(Gathering *gathering, Repository *repository) {
    Arena *arena = gathering->arena;
    for (size_t i = 0; i < gathering->entries.len && i < MOST_ADOPTED; i++) {
        gathering->entries.items[i].wanted = DEPTH_WHOLE;
        summarize_entry(gathering, i, 0);
        const Summary *summary = gathering->entries.items[i].summary;
        for (size_t n = 0; summary && n < summary->imports.len; n++) {
            const Import *import = &summary->imports.items[n];
            adopt_module(gathering, repository, summary->source, import->module);
            if (import->name.len && summary->language->modules != MODULES_PATH)
                adopt_module(gathering, repository, summary->source,
                             submodule_of(arena, import->module, import->name));
        }
    }
}

static uint32_t family_of(const SourceFile *file) {
    return 1U << file_type_language(file->type)->family;
}

static uint32_t *families_in(Gathering *gathering, const Project *project) {
    return map_obtain(gathering->arena, &gathering->concerned, project, 0, sizeof(uint32_t));
}

// The sieve may be off, or let more through, so the literals are looked for again.
static bool names_a_model(const Crew *crew, const SourceFile *file) {
    Worker *worker = &crew->workers[0];
    StrList literals = {0};
    Str text = {0};
    bool found = !patterns_literals(&worker->scratch, file->repository->patterns,
                                    file_type_language(file->type)->id, &literals);
    if (!found && inventory_read(crew->inventory, file, &worker->scratch, &text))
        for (size_t i = 0; i < literals.len && !found; i++)
            found = str_contains(text, literals.items[i]);
    worker_finish_file(crew, worker, file);
    return found;
}

// Returns the families in which some file names a model.
static uint32_t find_seeds(Gathering *gathering) {
    uint32_t seeded = 0;
    EACH (entry, gathering->entries) {
        uint32_t *families =
            entry->file->sieved ? families_in(gathering, entry->file->project) : NULL;
        if (families && !(*families & family_of(entry->file)) &&
            names_a_model(gathering->crew, entry->file))
            *families |= family_of(entry->file);
        seeded |= families ? *families : 0;
    }
    return seeded;
}

static void want_concerned(Gathering *gathering, uint32_t surveyed) {
    EACH (entry, gathering->entries) {
        uint32_t family = family_of(entry->file);
        entry->wanted = *families_in(gathering, entry->file->project) & family ? DEPTH_WHOLE
                        : surveyed & family                                    ? DEPTH_IMPORTS
                                                                               : DEPTH_NONE;
    }
}

// Carries concern along imports, towards the importers or away from them, until nothing changes.
static void spread_concern(Gathering *gathering, const ProjectGraph *graph, bool to_importers) {
    for (bool changed = true; changed;) {
        changed = false;
        EACH (import, graph->imports) {
            uint32_t *from = families_in(gathering, import->from),
                     *to = families_in(gathering, import->to);
            uint32_t *taker = to_importers ? from : to, given = to_importers ? *to : *from;
            changed |= (given & ~*taker) != 0;
            *taker |= given;
        }
    }
}

static const Modules *index_modules(const Crew *crew, const Repository *repository) {
    Arena *arena = &crew->workers[0].summaries;
    Str *texts = NEW_ARRAY(arena, Str, repository->manifests.len);
    for (size_t i = 0; i < repository->manifests.len; i++)
        if (!inventory_read(crew->inventory, repository->manifests.items[i], arena, &texts[i]))
            texts[i] = (Str){0};
    return modules_index(arena, repository, texts);
}

static int by_path(const void *left, const void *right) {
    return str_compare(((const Entry *)left)->file->relative,
                       ((const Entry *)right)->file->relative);
}

Gathered gather_repository(const Crew *crew, Repository *repository) {
    Gathering gathering = {.crew = crew, .arena = &crew->workers[0].summaries};
    uint32_t reported = 0;
    EACH (file, repository->files)
        reported |= (*file)->reported ? family_of(*file) : 0;
    EACH (file, repository->files)
        if (reported & family_of(*file))
            PUSH(gathering.arena, &gathering.entries, (Entry){.file = *file});
    if (repository->lone) {
        follow_imports(&gathering, repository);
        SORT(gathering.entries, by_path);
    }
    uint32_t seeded = find_seeds(&gathering);
    if (!seeded)
        return (Gathered){0};

    Gathered gathered = {.modules = index_modules(crew, repository)};
    want_concerned(&gathering, seeded);
    gathered.graph = project_graph(gathering.arena, &crew->workers[0].scratch,
                                   summarize_wanted(&gathering, DEPTH_IMPORTS), gathered.modules);
    spread_concern(&gathering, &gathered.graph, true);
    spread_concern(&gathering, &gathered.graph, false);
    want_concerned(&gathering, 0);
    gathered.summaries = summarize_wanted(&gathering, DEPTH_WHOLE);
    return gathered;
}
