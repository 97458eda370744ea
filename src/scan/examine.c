// The third pass: link a repository's summaries, and judge the files that have a paid call.
#include "base/parallel.h"
#include "paid/spread.h"
#include "rules/findings.h"
#include "scan/crew.h"

typedef struct {
    const Crew *crew;
    const Program *program;
    // Parallel to the program's summaries.
    Payments *payments;
    Retries *retries;
    PaidCalls *calls;
} Examination;

static bool read_source(void *inventory, const SourceFile *file, Arena *arena, Str *text) {
    return inventory_read(inventory, file, arena, text);
}

static Inquiry inquiry_for(const Examination *examination, Worker *worker) {
    return (Inquiry){examination->program, &worker->scratch, worker->matcher, &worker->memo};
}

static void match_file(void *context, size_t index, unsigned thread) {
    const Examination *examination = context;
    Worker *worker = &examination->crew->workers[thread];
    const Summary *summary = examination->program->summaries.items[index];
    Inquiry inquiry = inquiry_for(examination, worker);
    examination->payments[index] = find_direct_payments(&worker->summaries, &inquiry, summary);
    worker_finish_file(examination->crew, worker, summary->source);
}

static void judge_one(void *context, size_t index, unsigned thread) {
    const Examination *examination = context;
    const Crew *crew = examination->crew;
    Worker *worker = &crew->workers[thread];
    const Summary *summary = examination->program->summaries.items[index];
    Payments payments = examination->payments[index];
    if (!payments.len)
        return;
    Judge judge = {.inquiry = inquiry_for(examination, worker),
                   .read = read_source,
                   .reader_context = crew->inventory};
    examination->retries[index] = judge_file(&worker->summaries, &judge, summary, payments);
    if (crew->options->file_evidence)
        apply_file_evidence(&worker->summaries, &judge, summary, examination->retries[index]);
    EACH (payment, payments)
        if (crew->options->list_calls && summary->source->reported && !(*payment)->next)
            PUSH(&worker->summaries, &examination->calls[index],
                 (PaidCall){site_place(&judge, (*payment)->site),
                            payment_name(&worker->summaries, *payment), (*payment)->pattern});
    if (judge.gave_up && summary->source->reported)
        inventory_past_limit(crew->inventory, summary->source,
                             STR("a loop or function with too many paths or levels to follow"));
    worker_finish_file(crew, worker, summary->source);
}

static void note_match(Arena *arena, ScanResult *result, const Section *pattern) {
    EACH (known, result->matched)
        if (*known == pattern)
            return;
    if (pattern)
        PUSH(arena, &result->matched, pattern);
}

static void collect(const Examination *examination, Arena *arena, ScanResult *result) {
    Arena *temporary = &examination->crew->workers[0].summaries;
    Retries all = {0};
    for (size_t i = 0; i < examination->program->summaries.len; i++) {
        EACH (retry, examination->retries[i]) {
            PUSH(temporary, &all, *retry);
            note_match(arena, result, retry->policy.pattern);
        }
        EACH (payment, examination->payments[i])
            note_match(arena, result, (*payment)->pattern);
        EACH (call, examination->calls[i])
            PUSH(arena, &result->calls,
                 (PaidCall){call->at, str_copy(arena, call->name), call->pattern});
    }
    Costs costs = weigh_retries(temporary, all);
    EACH (cost, costs)
        if (cost->retry->at.file->reported)
            add_findings(arena, cost, &result->findings);
}

static void examine(const Crew *crew, const Program *program, const ProjectGraph *graph) {
    Worker *first = &crew->workers[0];
    size_t files = program->summaries.len;
    Examination examination = {crew, program, NEW_ARRAY(&first->summaries, Payments, files),
                               NEW_ARRAY(&first->summaries, Retries, files),
                               NEW_ARRAY(&first->summaries, PaidCalls, files)};
    parallel_for(crew->count, files, match_file, &examination);
    Inquiry inquiry = inquiry_for(&examination, first);
    spread_payments(&first->summaries, &inquiry, graph, examination.payments);
    worker_finish_file(crew, first, program->summaries.items[0]->source);
    parallel_for(crew->count, files, judge_one, &examination);
    collect(&examination, &first->results, &first->result);
}

void examine_repository(const Crew *crew, const Repository *repository, const Gathered *gathered) {
    Arena *arena = &crew->workers[0].summaries;
    if (!crew->options->file_evidence) {
        examine(crew,
                program_build(arena, gathered->summaries, repository->patterns, gathered->modules),
                &gathered->graph);
        return;
    }
    EACH (summary, gathered->summaries)
        examine(crew, program_build(arena, (Summaries){summary, 1, 1}, repository->patterns, NULL),
                &gathered->graph);
}
