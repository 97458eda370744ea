// One thread's work on one file.
#include "scan/crew.h"

void worker_finish_file(const Crew *crew, Worker *worker, const SourceFile *file) {
    Str failure = matcher_take_failure(worker->matcher);
    if (failure.len)
        inventory_past_limit(crew->inventory, file, failure);
    arena_reset(&worker->scratch);
    worker->memo = (Map){0};
}

const Summary *worker_summarize(const Crew *crew, Worker *worker, const SourceFile *file,
                                bool imports_only) {
    Str text;
    if (!inventory_read(crew->inventory, file, &worker->scratch, &text))
        return NULL;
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
    if (imports_only)
        outline.root->child = NULL;
    return summarize(&worker->summaries, &worker->scratch, worker->matcher, file, &lexed, &outline);
}
