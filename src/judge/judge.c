#include "judge/judge.h"

#include "facts/call.h"
#include "facts/flat.h"
#include "facts/flat_parts.h"
#include "judge/agents.h"
#include "judge/grounds.h"
#include "judge/repair.h"

enum { MOST_HOPS = 32, MOST_NAME = 80 };

Str payment_name(Arena *arena, const Payment *payment) {
    Str chain = flat_bare_chain(arena, payment->site->text);
    while (str_starts(chain, STR(".")) || chain.len > MOST_NAME)
        chain = str_from(chain, 1);
    if (str_starts(chain, STR("self."))) // which the source may spell otherwise
        chain = str_from(chain, STR("self.").len);
    return payment->next || payment->hands_url ? CONCAT(arena, chain, STR("()")) : chain;
}

Targets targets_of(const Resolver *resolver, const Unit *unit, Payments payments) {
    Arena *arena = resolver->arena;
    Target *targets = NEW_ARRAY(arena, Target, payments.len);
    for (size_t i = 0; i < payments.len; i++)
        targets[i] = target_of(resolver, unit, payments.items[i]);
    return (Targets){targets, payments.len};
}

Notes chain_of(Arena *arena, Judge *judge, const Payment *payment) {
    Notes chain = {0};
    for (; payment; payment = payment->next)
        if (chain.len < MOST_HOPS || !payment->next || payment->guessed)
            PUSH(arena, &chain,
                 (Note){site_place(judge, payment->site), payment_name(arena, payment)});
    return chain;
}

static Policy copy_policy(Arena *arena, Policy policy) {
    Policy copy = policy;
    copy.via = str_copy(arena, policy.via);
    copy.notes = (Notes){0};
    copy.extents = (Extents){0};
    EACH (note, policy.notes)
        PUSH(arena, &copy.notes, (Note){note->at, str_copy(arena, note->text)});
    EACH (extent, policy.extents)
        PUSH(arena, &copy.extents, *extent);
    return copy;
}

static size_t guessed_hop(const Payment *payment) {
    for (size_t hop = 1; payment; payment = payment->next, hop += hop <= MOST_HOPS)
        if (payment->guessed)
            return hop;
    return 0;
}

static Retry retry_of(Arena *arena, const WatchedCode *code, const Construct *construct,
                      bool on_success) {
    const Unit *unit = code->unit;
    Retry retry = {.form = construct->form,
                   .on_success = on_success,
                   .at = unit_place(unit, construct->call),
                   .construct = unit_place(unit, construct->anchor),
                   .lines = unit_extent(unit, construct->span),
                   .content = unit_content_hash(code_arena(code), unit, construct->span),
                   .policy = copy_policy(arena, construct->policy),
                   .guessed_hop = guessed_hop(construct->targets.items[0].payment),
                   .chain = chain_of(arena, code->judge, construct->targets.items[0].payment),
                   .repair = write_repair(arena, code, construct, on_success)};
    EACH (target, construct->targets)
        PUSH(arena, &retry.payments, (Payment *)target->payment);
    if (code->judge->find_grounds)
        add_grounds(arena, code, construct, &retry.policy.extents);
    retry.clients = find_clients(arena, code->judge, retry.payments);
    return retry;
}

Judgement judge_file(Arena *arena, Judge *judge, const Summary *summary, Payments payments) {
    Retries retries = {0};
    const Unit *unit = payments.len ? unit_of(judge, summary) : NULL;
    WatchedCode code = {judge, unit,
                        unit ? targets_of(&judge->resolver, unit, payments) : (Targets){0}, NULL};
    Constructs constructs = unit ? find_constructs(&code) : (Constructs){0};
    if (unit && judge->finds_agent_loops)
        find_framework_loops(&code, &constructs);
    EACH (construct, constructs.retries)
        PUSH(arena, &retries, retry_of(arena, &code, construct, false));
    EACH (construct, constructs.agent_loops)
        PUSH(arena, &retries, retry_of(arena, &code, construct, true));
    return (Judgement){retries, judge->finds_blind_spots
                                    ? find_blind_spots(arena, judge, summary, payments, constructs)
                                    : (BlindSpots){0}};
}

Str chain_at(Arena *arena, const Unit *unit, uint32_t first) {
    Span chain = {first, call_chain_end(unit->tokens, first)};
    return flat_bare_chain(arena, flatten(arena, unit->tokens, NULL, chain, FLAT_VALUE));
}

static void add_decision(Arena *arena, const Unit *unit, const Construct *construct, bool is_retry,
                         Decisions *decisions) {
    PUSH(arena, decisions,
         (Decision){construct->form, unit_place(unit, construct->anchor),
                    unit_place(unit, construct->call), chain_at(arena, unit, construct->anchor),
                    is_retry, construct->reason});
}

Decisions explain_file(Arena *arena, Judge *judge, const Summary *summary, Payments payments) {
    Decisions decisions = {0};
    const Unit *unit = payments.len ? unit_of(judge, summary) : NULL;
    if (!unit)
        return decisions;
    WatchedCode code = {judge, unit, targets_of(&judge->resolver, unit, payments), NULL};
    Constructs constructs = find_constructs(&code);
    EACH (construct, constructs.retries)
        add_decision(arena, unit, construct, true, &decisions);
    EACH (construct, constructs.passed_over)
        add_decision(arena, unit, construct, false, &decisions);
    return decisions;
}

static bool file_shows(Arena *arena, Judge *judge, const Unit *unit, Evidence evidence,
                       Retry *retry) {
    const char *what = evidence == EVIDENCE_FILE_CAP ? "cap" : "backoff";
    const Regex *keywords =
        patterns_evidence(judge->resolver.program->patterns, unit->summary->language->id, evidence);
    Match match;
    Note note = {retry->construct,
                 str_format(arena, "no %s: the file has no keyword for one", what)};
    bool found =
        regex_find(judge->resolver.matcher, keywords, unit->text, &match) && match.whole.len;
    if (found) {
        Position at = unit_position(unit, (uint32_t)(match.whole.ptr - unit->text.ptr));
        note = (Note){{unit->summary->source, at.line, at.column, 0},
                      str_format(arena, "%s: the file has `%.*s`", what, STR_ARG(match.whole))};
    }
    PUSH(arena, &retry->policy.notes, note);
    return found;
}

void apply_file_evidence(Arena *arena, Judge *judge, const Summary *summary, Retries retries) {
    EACH (retry, retries) {
        if (retry->on_success)
            continue;
        const Unit *unit = unit_of(judge, summary);
        Policy *policy = &retry->policy;
        policy->notes.len = 0;
        if (!file_shows(arena, judge, unit, EVIDENCE_FILE_CAP, retry))
            policy->cap = CAP_NONE, policy->attempts = ATTEMPTS_UNKNOWN;
        else if (policy->cap == CAP_NONE)
            policy->cap = CAP_COUNT;
        if (file_shows(arena, judge, unit, EVIDENCE_FILE_BACKOFF, retry))
            policy->wait = WAIT_BACKOFF;
        else if (policy->wait == WAIT_BACKOFF)
            policy->wait = WAIT_FIXED;
    }
}
