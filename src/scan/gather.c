// The second pass: which files are summarised.
#include "base/parallel.h"
#include "link/paid.h"
#include "scan/crew.h"

#include <stdlib.h>

enum { MOST_ADOPTED = 500 };

typedef struct {
    const SourceFile *file;
    const Summary *summary;
    bool wanted, done, names_model;
} Entry;

typedef struct {
    const Crew *crew;
    VEC(Entry) entries;
} Gathering;

void worker_finish_file(const Crew *crew, Worker *worker, const SourceFile *file) {
    Str failure = matcher_take_failure(worker->matcher);
    if (failure.len)
        inventory_past_limit(crew->inventory, file, failure);
    arena_reset(&worker->scratch);
    worker->memo = (Table){0};
}

static const Summary *summarize_file(const Crew *crew, Worker *worker, const SourceFile *file) {
    Str text;
    if (!inventory_read(crew->inventory, file, &worker->scratch, &text))
        return NULL;
    worker->result.files_lexed++;
    Lexed lexed = lex_file(&worker->scratch, file->type, text);
    if (lexed.error) {
        inventory_fail(crew->inventory, file, str_of(lexed.error));
        return NULL;
    }
    Outline outline = {.too_deep = lexed.tokens.too_deep};
    if (!outline.too_deep)
        outline = outline_build(&worker->scratch, file->type, &lexed.tokens);
    if (outline.too_deep) {
        inventory_past_limit(
            crew->inventory, file,
            str_format(&worker->scratch, "nested more than %d levels deep", MAX_NESTING));
        return NULL;
    }
    return summarize(&worker->summaries, &worker->scratch, worker->matcher, file, &lexed, &outline);
}

static void summarize_entry(void *context, size_t index, unsigned thread) {
    const Gathering *gathering = context;
    Entry *entry = &gathering->entries.items[index];
    Worker *worker = &gathering->crew->workers[thread];
    if (!entry->wanted || entry->done)
        return;
    entry->done = true;
    entry->summary = summarize_file(gathering->crew, worker, entry->file);
    entry->names_model = entry->summary && entry->file->sieved &&
                         names_a_model(&worker->scratch, worker->matcher, entry->summary);
    worker_finish_file(gathering->crew, worker, entry->file);
}

static void summarize_wanted(Gathering *gathering) {
    parallel_for(gathering->crew->count, gathering->entries.len, summarize_entry, gathering);
}

static void adopt_module(Gathering *gathering, Repository *repository, const SourceFile *from,
                         Str module) {
    Arena *arena = &gathering->crew->workers[0].summaries;
    StrList guesses = modules_guess(arena, from, module);
    EACH (path, guesses) {
        const SourceFile *file = inventory_adopt(gathering->crew->inventory, repository, *path);
        if (file) {
            PUSH(arena, &gathering->entries, (Entry){.file = file, .wanted = true});
            return;
        }
    }
}

// A file outside any repository brings in what it imports, and those files what they import.
static void follow_imports(Gathering *gathering, Repository *repository) {
    Arena *arena = &gathering->crew->workers[0].summaries;
    for (size_t i = 0; i < gathering->entries.len && i < MOST_ADOPTED; i++) {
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

static LanguageId family_of(const SourceFile *file) {
    return file_type_language(file->type)->family;
}

static int by_path(const void *left, const void *right) {
    return str_compare((*(const Summary *const *)left)->source->relative,
                       (*(const Summary *const *)right)->source->relative);
}

Summaries gather_summaries(const Crew *crew, Repository *repository) {
    Arena *arena = &crew->workers[0].summaries;
    Gathering gathering = {.crew = crew};
    bool reported[LANGUAGE_COUNT] = {0}, seeded[LANGUAGE_COUNT] = {0};
    EACH (file, repository->files)
        reported[family_of(*file)] |= (*file)->reported;
    EACH (file, repository->files)
        if (reported[family_of(*file)])
            PUSH(arena, &gathering.entries,
                 (Entry){.file = *file, .wanted = (*file)->sieved || repository->lone});
    if (repository->lone)
        follow_imports(&gathering, repository);
    summarize_wanted(&gathering);

    EACH (entry, gathering.entries)
        seeded[family_of(entry->file)] |= entry->names_model;
    EACH (entry, gathering.entries)
        entry->wanted = seeded[family_of(entry->file)];
    summarize_wanted(&gathering);

    Summaries summaries = {0};
    EACH (entry, gathering.entries)
        if (entry->wanted && entry->summary)
            PUSH(arena, &summaries, entry->summary);
    if (repository->lone && summaries.len)
        qsort(summaries.items, summaries.len, sizeof(void *), by_path);
    return summaries;
}
