#include "rules/budget.h"

#include "base/map.h"
#include "rules/wording.h"
#include "settings/settings.h"

#include <inttypes.h>

typedef struct {
    Arena *arena;
    Map covered; // by Cost or Payment: a retry around it answers for it
} Audit;

uint64_t budget_of(const SourceFile *file) {
    return file->settings ? file->settings->choices.max_requests : 0;
}

static bool exceeds(Product requests, uint64_t budget) {
    return budget && (requests.endless || requests.at_least > budget);
}

static bool is_over(const Cost *cost) {
    return exceeds(cost->within, budget_of(cost->retry->at.file));
}

// Whether it is reported, or retry-storm warns of it, or either holds for a retry around it.
static bool answers(Audit *audit, const Cost *cost);

static bool is_covered(Audit *audit, const Cost *cost) {
    const bool *known = map_get(&audit->covered, cost, 0);
    if (known)
        return *known;
    bool *covered = map_obtain(audit->arena, &audit->covered, cost, 0, sizeof *covered);
    EACH (outer, cost->around)
        *covered |= answers(audit, *outer);
    return *covered;
}

static bool answers(Audit *audit, const Cost *cost) {
    return is_over(cost) || is_covered(audit, cost);
}

// A layer with no cap, or else the one with the most attempts.
static const Retry *largest_layer(const Cost *cost) {
    const Retry *largest = cost->retry;
    EACH (inner, cost->inner) {
        const Policy *policy = &(*inner)->retry->policy;
        if (largest->policy.cap != CAP_NONE &&
            (policy->cap == CAP_NONE || policy->attempts > largest->policy.attempts))
            largest = (*inner)->retry;
    }
    return largest;
}

// The product of the known factors but that of `left_out`, or of the SDK if that is NULL.
static uint64_t product_without(const Cost *cost, const Retry *left_out) {
    Product rest = left_out ? attempts_of_sdk(cost->last) : (Product){0};
    if (cost->retry != left_out)
        rest = product_times(rest, attempts_of_retry(cost->retry));
    EACH (inner, cost->inner)
        if ((*inner)->retry != left_out)
            rest = product_times(rest, attempts_of_retry((*inner)->retry));
    return rest.at_least ? rest.at_least : 1;
}

static bool repeats_errors(const Cost *cost) {
    bool repeats = cost->retry->policy.on_errors;
    EACH (inner, cost->inner)
        repeats |= (*inner)->retry->policy.on_errors;
    return repeats;
}

static Str lower_sdk(Arena *arena, const Payment *payment, uint64_t attempts) {
    if (attempts == 1 && can_turn_off(payment))
        return str_format(arena, "set %.*s", STR_ARG(payment->sdk->disable));
    return str_format(arena, "cut the %.*s to %" PRIu64 " attempt%s",
                      STR_ARG(payment->pattern->title), attempts, attempts == 1 ? "" : "s");
}

typedef struct {
    Str advice;
    bool at_client;
} Cut;

// Cheapest is to turn the SDK's retries off, where another layer does their work. Next is to lower
// the largest factor, which loses the smallest share of any layer's attempts.
static Cut cheapest_cut(Arena *arena, const Cost *cost, uint64_t budget) {
    const Retry *layer = largest_layer(cost);
    uint64_t for_layer = budget / product_without(cost, layer);
    uint64_t for_sdk = cost->within.endless ? 0 : budget / product_without(cost, NULL);
    if (for_sdk && can_turn_off(cost->last) && repeats_errors(cost))
        return (Cut){lower_sdk(arena, cost->last, 1), true};
    if (for_sdk && (!for_layer || cost->last->sdk_attempts > layer->policy.attempts))
        return (Cut){lower_sdk(arena, cost->last, for_sdk), for_sdk == 1};
    if (for_layer > 1)
        return (Cut){str_format(arena, "cut %s to %" PRIu64 " attempts",
                                name_of_layer(arena, layer).ptr, for_layer),
                     false};
    if (for_layer)
        return (Cut){str_format(arena, "remove %s", name_of_layer(arena, layer).ptr), false};
    return (Cut){str_format(arena, "keep one layer, with at most %" PRIu64 " attempt%s", budget,
                            budget == 1 ? "" : "s"),
                 false};
}

static Finding retry_finding(Arena *arena, const Cost *cost, uint64_t budget) {
    const Retry *retry = cost->retry;
    Finding finding = finding_for(arena, cost, RULE_BUDGET, SEVERITY_WARNING);
    finding.echoes_storm = cost->within.endless;
    Cut cut = cheapest_cut(arena, cost, budget);
    Buffer message = {.arena = arena};
    buffer_format(&message, "%.*s is over the budget of %" PRIu64 ": ",
                  STR_ARG(retry->chain.items[0].text), budget);
    add_product(&message, cost);
    buffer_format(&message, "; %.*s", STR_ARG(cut.advice));
    finding.message = end_message(&message, retry);
    explain_layers(arena, &finding, cost);
    explain_worst_case(arena, &finding, cost);
    explain(arena, &finding, retry->construct, CONCAT(arena, STR("fix: "), cut.advice));
    if (cut.at_client && can_turn_off(cost->last))
        explain_client(arena, &finding, cost);
    const Client *client = client_of(cost);
    if (client)
        PUSH(arena, &finding.extents, client->lines);
    return finding;
}

// The SDK's own retries are all there is, so the call counts as its own wrapper.
static Finding call_finding(Arena *arena, const DirectCall *call, uint64_t budget) {
    const Payment *payment = call->payment;
    Str advice = lower_sdk(arena, payment, budget);
    Finding finding = {.rule = RULE_BUDGET,
                       .severity = SEVERITY_WARNING,
                       .at = call->at,
                       .form = FORM_WRAPPER,
                       .construct = call->at,
                       .sdk = payment->pattern->title,
                       .cap = CAP_COUNT,
                       .attempts = payment->sdk_attempts,
                       .wait = WAIT_BACKOFF,
                       .worst_case = attempts_of_sdk(payment),
                       .content = call->content};
    Buffer message = {.arena = arena};
    buffer_format(&message, "%.*s is over the budget of %" PRIu64 ": the %.*s sends up to ",
                  STR_ARG(call->name), budget, STR_ARG(finding.sdk));
    add_requests(&message, finding.worst_case);
    buffer_format(&message, "; %.*s", STR_ARG(advice));
    finding.message = buffer_str(&message);
    PUSH(arena, &finding.chain, (Note){call->at, str_copy(arena, call->name)});
    PUSH(arena, &finding.extents, call->lines);
    explain(arena, &finding, call->at, CONCAT(arena, STR("fix: "), advice));
    if (call->client.built.text.len) {
        explain(arena, &finding, call->client.built.at, STR("the client is built here"));
        PUSH(arena, &finding.extents, call->client.lines);
    }
    return finding;
}

void add_budget_findings(Arena *arena, Costs costs, DirectCalls calls, Findings *findings) {
    Arena scratch = {0};
    Audit audit = {&scratch, {0}};
    EACH (cost, costs) {
        const SourceFile *file = cost->retry->at.file;
        if (file->reported && is_over(cost) && !is_covered(&audit, cost)) {
            Finding finding = retry_finding(arena, cost, budget_of(file));
            PUSH(arena, findings, finding);
        }
        if (calls.len && answers(&audit, cost))
            EACH (payment, cost->reached)
                *map_slot(&scratch, &audit.covered, *payment, 0) = cost;
    }
    EACH (call, calls) {
        uint64_t budget = budget_of(call->at.file);
        if (exceeds(attempts_of_sdk(call->payment), budget) &&
            !map_get(&audit.covered, call->payment, 0)) {
            Finding finding = call_finding(arena, call, budget);
            PUSH(arena, findings, finding);
        }
    }
    arena_free(&scratch);
}
