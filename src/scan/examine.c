#include "scan/examine.h"

#include "base/parallel.h"
#include "paid/search.h"
#include "rules/findings.h"
#include "scan/why.h"

typedef struct {
    Team team;
    const ScanOptions *options;
    const Program *program;
    // Parallel to the program's files.
    const Payments *payments;
    Retries *retries;
    PaidCalls *calls;
} Examination;

static void judge_one(void *context, size_t index, unsigned thread) {
    const Examination *examination = context;
    Worker *worker = &examination->team.workers[thread];
    const Sources *sources = worker->sources;
    Payments payments = examination->payments[index];
    if (!payments.len)
        return;
    const Summary *summary = payments.items[0]->site->scope->file;
    Judge judge = {.inquiry = inquiry_of(examination->program, worker),
                   .read = sources->read,
                   .reader_context = sources->context,
                   .find_grounds = examination->options->find_grounds};
    examination->retries[index] = judge_file(&worker->kept, &judge, summary, payments);
    if (examination->options->file_evidence)
        apply_file_evidence(&worker->kept, &judge, summary, examination->retries[index]);
    EACH (payment, payments)
        if (examination->options->list_calls && summary->source->reported && !(*payment)->next)
            PUSH(&worker->kept, &examination->calls[index],
                 (PaidCall){site_place(&judge, (*payment)->site),
                            payment_name(&worker->kept, *payment), (*payment)->pattern});
    if (judge.gave_up && summary->source->reported)
        sources->past_limit(sources->context, summary->source,
                            STR("a loop or function with too many paths or levels to follow"));
    worker_finish_job(worker, summary->source);
}

static void collect(const Examination *examination, Arena *arena, ScanResult *result) {
    Arena *temporary = &examination->team.workers[0].kept;
    Retries all = {0};
    for (size_t i = 0; i < examination->program->files.len; i++) {
        EACH (retry, examination->retries[i])
            PUSH(temporary, &all, *retry);
        EACH (call, examination->calls[i])
            PUSH(arena, &result->calls,
                 (PaidCall){call->at, str_copy(arena, call->name), call->pattern});
    }
    Costs costs = weigh_retries(temporary, all);
    EACH (cost, costs)
        if (cost->retry->at.file->reported)
            add_findings(arena, cost, &result->findings);
}

void examine_group(Team team, SourceFiles files, const Dependencies *dependencies,
                   const ScanOptions *options, Arena *arena, ScanResult *result) {
    Arena *kept = &team.workers[0].kept;
    Program *program = program_open(team, files, dependencies);
    Examination examination = {team,
                               options,
                               program,
                               search_payments(team, program),
                               NEW_ARRAY(kept, Retries, files.len),
                               NEW_ARRAY(kept, PaidCalls, files.len)};
    parallel_for(team.count, files.len, judge_one, &examination);
    collect(&examination, arena, result);
    for (FileId file = 0; options->why_line && file < files.len; file++)
        if (files.items[file]->reported)
            explain_line(&(LineQuestion){&team.workers[0], program, file, options->why_line,
                                         examination.payments[file], result->findings},
                         arena, &result->answers);
    for (unsigned i = 0; i < team.count; i++)
        worker_finish_program(&team.workers[i]);
}
