#include "rules/findings.h"

#include "rules/wording.h"

#include <inttypes.h>

static Buffer start_message(Arena *arena, const Retry *retry) {
    Buffer message = {.arena = arena};
    buffer_format(&message, "%.*s is retried ", STR_ARG(retry->chain.items[0].text));
    return message;
}

static Str describe_fix(Arena *arena, const Cost *cost) {
    const Policy *policy = &cost->retry->policy;
    const Payment *payment = cost->last;
    Buffer fix = {.arena = arena};
    buffer_add(&fix, STR("fix: "));
    if (policy->cap == CAP_NONE && policy->cap_fix.len)
        buffer_format(&fix, "cap it with %.*s", STR_ARG(policy->cap_fix));
    else if (policy->cap == CAP_NONE)
        buffer_add(&fix, STR("count the attempts on every failure path, and give up at a limit"));
    if (policy->cap == CAP_NONE && policy->wait != WAIT_BACKOFF)
        buffer_add(&fix, STR("; "));
    if (policy->wait != WAIT_BACKOFF && policy->wait_fix.len)
        buffer_format(&fix, "back off with %.*s", STR_ARG(policy->wait_fix));
    else if (policy->wait != WAIT_BACKOFF)
        buffer_add(&fix, STR("wait longer after each failure, with some randomness"));
    if (can_turn_off(payment))
        buffer_format(&fix, "; then set %.*s, as the %.*s also retries",
                      STR_ARG(payment->sdk->disable), STR_ARG(payment->pattern->title));
    return buffer_str(&fix);
}

static void describe_storm(Buffer *message, const Cost *cost) {
    const Policy *policy = &cost->retry->policy;
    bool backs_off = policy->wait == WAIT_BACKOFF;
    if (policy->cap == CAP_NONE) {
        buffer_format(message, "with no cap%s", backs_off ? "" : " and no backoff");
        return;
    }
    buffer_format(message, "with %s",
                  !backs_off                ? "no backoff"
                  : policy->cap == CAP_TIME ? "a deadline and backoff"
                                            : "a cap and backoff");
    if (policy->attempts)
        buffer_format(message, ", up to %" PRIu64 " attempt%s%s", policy->attempts,
                      policy->attempts == 1 ? "" : "s", policy->by_default ? " by default" : "");
    Product worst = cost_at_worst(cost);
    worst.by_default &= !policy->by_default; // once is enough
    if (backs_off && product_exact(worst))
        buffer_format(message, ", %" PRIu64 " requests at worst%s", worst.at_least,
                      worst.by_default ? " by default" : "");
    else if (backs_off && worst.at_least > 1)
        buffer_format(message, ", worst case unknown but at least %" PRIu64, worst.at_least);
    else if (backs_off)
        buffer_add(message, STR(", worst case unknown"));
}

static Finding storm_finding(Arena *arena, const Cost *cost) {
    const Retry *retry = cost->retry;
    Severity severity = retry->policy.cap == CAP_NONE        ? SEVERITY_WARNING
                        : retry->policy.wait != WAIT_BACKOFF ? SEVERITY_INFO
                                                             : SEVERITY_NOTE;
    Finding finding = finding_for(arena, cost, RULE_STORM, severity);
    Buffer message = start_message(arena, retry);
    describe_storm(&message, cost);
    finding.message = end_message(&message, retry);
    explain_all(arena, &finding, retry->policy.notes);
    explain_worst_case(arena, &finding, cost);
    if (severity == SEVERITY_NOTE)
        return finding;
    explain(arena, &finding, retry->construct, describe_fix(arena, cost));
    explain_all(arena, &finding, retry->repair);
    if (can_turn_off(cost->last))
        explain_client(arena, &finding, cost);
    return finding;
}

// Layers multiply only on a failure that both of them repeat.
static bool stacks(const Cost *cost) {
    bool inner_retries = cost->last->sdk_attempts > 1;
    EACH (inner, cost->inner)
        inner_retries |= (*inner)->retry->policy.on_errors;
    return inner_retries && cost->retry->policy.on_errors;
}

static Finding stacking_finding(Arena *arena, const Cost *cost) {
    const Retry *retry = cost->retry;
    const Payment *payment = cost->last;
    Finding finding = finding_for(arena, cost, RULE_STACKING, SEVERITY_INFO);
    Str fix = can_turn_off(payment) ? str_format(arena, "set %.*s", STR_ARG(payment->sdk->disable))
                                    : STR("keep one layer");
    Buffer message = start_message(arena, retry);
    buffer_add(&message, STR("on top of other retries: "));
    add_product(&message, cost);
    buffer_format(&message, "; %.*s", STR_ARG(fix));
    finding.message = end_message(&message, retry);
    explain_layers(arena, &finding, cost);
    explain_worst_case(arena, &finding, cost);
    explain(arena, &finding, retry->construct, str_format(arena, "fix: %.*s", STR_ARG(fix)));
    if (can_turn_off(payment))
        explain_client(arena, &finding, cost);
    return finding;
}

static Finding permanent_error_finding(Arena *arena, const Cost *cost) {
    const Retry *retry = cost->retry;
    Finding finding = finding_for(arena, cost, RULE_PERMANENT_ERROR, SEVERITY_INFO);
    Buffer message = start_message(arena, retry);
    buffer_add(&message, STR("on 400-class errors too, which fail the same way every time"));
    finding.message = end_message(&message, retry);
    explain(arena, &finding, retry->construct,
            STR("every error is retried, with no test of its status or kind"));
    explain(arena, &finding, retry->construct,
            STR("fix: retry on rate limits, timeouts, lost connections and 5xx only"));
    return finding;
}

void add_findings(Arena *arena, const Cost *cost, Findings *findings) {
    Finding finding = storm_finding(arena, cost);
    PUSH(arena, findings, finding);
    if (stacks(cost)) {
        finding = stacking_finding(arena, cost);
        PUSH(arena, findings, finding);
    }
    if (cost->retry->policy.all_errors) {
        finding = permanent_error_finding(arena, cost);
        PUSH(arena, findings, finding);
    }
}

static Finding agent_finding(Arena *arena, const Retry *loop) {
    Cost cost = {.retry = loop, .within = attempts_of_retry(loop)};
    Finding finding = finding_for(arena, &cost, RULE_AGENT_LOOP, SEVERITY_INFO);
    Buffer message = {.arena = arena};
    buffer_format(&message, "%.*s %s with no step limit", STR_ARG(loop->chain.items[0].text),
                  loop->form == FORM_WRAPPER ? "runs an agent" : "is called again on success,");
    finding.message = end_message(&message, loop);
    explain_all(arena, &finding, loop->policy.notes);
    explain(arena, &finding, loop->construct,
            loop->policy.cap_fix.len
                ? str_format(arena, "fix: limit it with %.*s", STR_ARG(loop->policy.cap_fix))
                : STR("fix: count the steps, and stop at a limit"));
    explain_all(arena, &finding, loop->repair);
    return finding;
}

void add_agent_findings(Arena *arena, Retries retries, Findings *findings) {
    EACH (retry, retries) {
        if (!retry->on_success || !retry->at.file->reported)
            continue;
        Finding finding = agent_finding(arena, retry);
        PUSH(arena, findings, finding);
    }
}
