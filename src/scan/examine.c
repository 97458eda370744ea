#include "scan/examine.h"

#include "judge/configured.h"
#include "paid/search.h"
#include "rules/blind.h"
#include "rules/budget.h"
#include "rules/findings.h"
#include "rules/stock.h"
#include "scan/related.h"
#include "scan/why.h"
#include "settings/settings.h"

typedef struct {
    Team team;
    const ScanOptions *options;
    const Program *program;
    // Parallel to the program's files.
    const Payments *payments;
    Retries *retries;
    DirectCalls *calls;
    BlindSpots *blind_spots;
    const Summary **searched; // NULL for a file that is not to be judged
} Examination;

static Judge judge_for(const Examination *examination, Worker *worker) {
    return (Judge){.resolver = resolver_of(examination->program, worker),
                   .read = worker->sources->read,
                   .reader_context = worker->sources->context};
}

// For the rules that take work of their own.
static bool needs_rule(const ScanOptions *options, const SourceFile *file, RuleId rule) {
    return file->reported && (options->all_rules || options->why_line || file->settings->baseline ||
                              file->settings->choices.rules_on & 1U << rule);
}

static void judge_one(void *context, size_t index, unsigned thread) {
    const Examination *examination = context;
    Worker *worker = &examination->team.workers[thread];
    const Sources *sources = worker->sources;
    Payments payments = examination->payments[index];
    const Summary *summary = examination->searched[index];
    if (!summary)
        return;
    const SourceFile *file = summary->source;
    Judge judge = judge_for(examination, worker);
    judge.finds_agent_loops = needs_rule(examination->options, file, RULE_AGENT_LOOP);
    judge.finds_blind_spots = needs_rule(examination->options, file, RULE_BLIND_SPOT) ||
                              (file->reported && examination->options->counts_blind_spots);
    judge.find_grounds = examination->options->find_grounds;
    Judgement judgement = judge_file(&worker->kept, &judge, summary, payments);
    examination->retries[index] = judgement.retries;
    examination->blind_spots[index] = judgement.blind_spots;
    if (examination->options->file_evidence)
        apply_file_evidence(&worker->kept, &judge, summary, examination->retries[index]);
    if (file->reported)
        examination->calls[index] = describe_calls(
            &worker->kept, &judge, payments, examination->options->list_calls, budget_of(file));
    if (judge.gave_up && summary->source->reported)
        sources->past_limit(sources->context, summary->source,
                            STR("a loop or function with too many paths or levels to follow"));
    worker_finish_job(worker, summary->source);
}

static void collect(const Examination *examination, Arena *arena, ScanResult *result) {
    Arena *temporary = &examination->team.workers[0].kept;
    Retries all = {0};
    Payments payments = {0};
    DirectCalls calls = {0};
    for (size_t i = 0; i < examination->program->files.len; i++) {
        EACH (retry, examination->retries[i])
            PUSH(temporary, &all, *retry);
        EACH (payment, examination->payments[i])
            PUSH(temporary, &payments, *payment);
        EACH (spot, examination->blind_spots[i])
            PUSH(arena, &result->findings, blind_spot_finding(arena, spot));
        EACH (call, examination->calls[i])
            PUSH(temporary, &calls, *call);
    }
    Costs costs = weigh_retries(temporary, all, payments);
    EACH (cost, costs)
        if (cost->retry->at.file->reported)
            add_findings(arena, cost, &result->findings);
    add_agent_findings(arena, all, &result->findings);
    add_budget_findings(arena, costs, calls, &result->findings);
    if (examination->options->list_calls)
        add_paid_calls(arena, costs, calls, &result->calls);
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
                               NEW_ARRAY(kept, DirectCalls, files.len),
                               NEW_ARRAY(kept, BlindSpots, files.len),
                               NEW_ARRAY(kept, const Summary *, files.len)};
    const bool *related = related_files(kept, program, examination.payments);
    for (FileId file = 0; file < files.len; file++)
        examination.searched[file] = related[file] ? program_loaded(program, file) : NULL;
    Judge judge = judge_for(&examination, &team.workers[0]);
    apply_configured_retries(&judge, examination.payments);
    worker_finish_job(&team.workers[0], files.items[0]);
    team_for_files(team, files, judge_one, &examination);
    collect(&examination, arena, result);
    for (FileId file = 0; options->why_line && file < files.len; file++)
        if (files.items[file]->reported)
            explain_line(&(LineQuestion){&team.workers[0], program, file, options->why_line,
                                         examination.payments[file], result->findings},
                         arena, &result->answers);
    for (unsigned i = 0; i < team.count; i++)
        worker_finish_program(&team.workers[i]);
}
