#include "rules/findings.h"

#include "base/buffer.h"

#include <inttypes.h>

static const char *const form_notes[] = {
    [FORM_LOOP] = "a failure brings control back to this loop",
    [FORM_RECURSION] = "this runs again after a failure",
    [FORM_DECORATOR] = "this decorator runs the function again after a failure",
    [FORM_WRAPPER] = "this call runs its work again after a failure",
};

static const Payment *payment_of(const Retry *retry) {
    return retry->payments.items[0];
}

static Notes copy_notes(Arena *arena, Notes notes) {
    Notes copy = {0};
    EACH (note, notes)
        PUSH(arena, &copy, (Note){note->at, str_copy(arena, note->text)});
    return copy;
}

static void explain(Arena *arena, Finding *finding, Place at, Str text) {
    PUSH(arena, &finding->explanation, (Note){at, text});
}

static void explain_chain(Arena *arena, Finding *finding) {
    EACH (hop, finding->chain) {
        bool last = hop + 1 == finding->chain.items + finding->chain.len;
        explain(arena, finding, hop->at,
                last ? str_format(arena, "%.*s is the paid call (%.*s)", STR_ARG(hop->text),
                                  STR_ARG(finding->sdk))
                     : str_format(arena, "%.*s leads to it", STR_ARG(hop->text)));
    }
}

// What all findings of a retry share, with the start of the explanation.
static Finding finding_for(Arena *arena, const Cost *cost, RuleId rule, Severity severity) {
    const Retry *retry = cost->retry;
    Finding finding = {.rule = rule,
                       .severity = severity,
                       .at = retry->at,
                       .form = retry->form,
                       .construct = retry->construct,
                       .sdk = payment_of(retry)->pattern->title,
                       .cap = retry->policy.cap,
                       .attempts = retry->policy.attempts,
                       .wait = retry->policy.wait,
                       .worst_case = cost_at_worst(cost),
                       .chain = copy_notes(arena, retry->chain),
                       .content = retry->content};
    PUSH(arena, &finding.extents, retry->lines);
    EACH (extent, retry->policy.extents)
        PUSH(arena, &finding.extents, *extent);
    explain(arena, &finding, retry->construct, str_of(form_notes[retry->form]));
    explain_chain(arena, &finding);
    return finding;
}

static Buffer start_message(Arena *arena, const Retry *retry) {
    Buffer message = {.arena = arena};
    buffer_format(&message, "%.*s is retried ", STR_ARG(retry->chain.items[0].text));
    return message;
}

// "(loop at line 6)", or "(tenacity decorator at line 6)".
static Str end_message(Buffer *message, const Retry *retry) {
    Str via = retry->policy.via;
    buffer_format(message, " (%.*s%s%s at line %" PRIu32, STR_ARG(via), via.len ? " " : "",
                  form_name(retry->form), retry->construct.line);
    if (retry->at.cell)
        buffer_format(message, ", cell %" PRIu32, retry->at.cell);
    buffer_add_byte(message, ')');
    return buffer_str(message);
}

static void add_factor(Buffer *text, const Policy *policy) {
    if (policy->attempts)
        buffer_format(text, "%" PRIu32, policy->attempts);
    else
        buffer_add(text, policy->cap == CAP_NONE ? STR("unlimited") : STR("an unknown number of"));
}

// "4 attempts × 3 in the OpenAI SDK = 12 requests"
static void add_product(Buffer *text, const Cost *cost) {
    const Payment *payment = payment_of(cost->retry);
    add_factor(text, &cost->retry->policy);
    buffer_add(text, STR(" attempts"));
    EACH (inner, cost->inner) {
        buffer_add(text, STR(" × "));
        add_factor(text, &(*inner)->policy);
        buffer_format(text, "%s in the %s at %.*s:%" PRIu32,
                      (*inner)->policy.attempts ? "" : " attempts", form_name((*inner)->form),
                      STR_ARG((*inner)->construct.file->relative), (*inner)->construct.line);
    }
    if (payment->sdk_attempts > 1)
        buffer_format(text, " × %" PRIu32 " in the %.*s", payment->sdk_attempts,
                      STR_ARG(payment->pattern->title));
    else if (payment->sdk_attempts == ATTEMPTS_UNKNOWN)
        buffer_format(text, " × an unknown number in the %.*s", STR_ARG(payment->pattern->title));
    if (cost_within(cost))
        buffer_format(text, " = %" PRIu64 " requests", cost_within(cost));
}

static Str describe_worst_case(Arena *arena, const Cost *cost) {
    Buffer text = {.arena = arena};
    buffer_add(&text, STR("worst case for one failing call: "));
    add_product(&text, cost);
    if (cost->outer > 1 && cost_at_worst(cost))
        buffer_format(&text, ", × %" PRIu64 " by the retries around it = %" PRIu64, cost->outer,
                      cost_at_worst(cost));
    else if (cost->outer != 1)
        buffer_add(&text, STR(", and more by the retries around it"));
    return buffer_str(&text);
}

static Str describe_fix(Arena *arena, const Retry *retry) {
    const Policy *policy = &retry->policy;
    const Payment *payment = payment_of(retry);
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
    if (payment->sdk && payment->sdk_attempts > 1 && payment->sdk->disable.len)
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
        buffer_format(message, ", up to %" PRIu32 " attempts", policy->attempts);
    if (backs_off && cost_at_worst(cost))
        buffer_format(message, ", %" PRIu64 " requests at worst", cost_at_worst(cost));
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
    EACH (note, retry->policy.notes)
        explain(arena, &finding, note->at, str_copy(arena, note->text));
    explain(arena, &finding, retry->construct, describe_worst_case(arena, cost));
    if (severity != SEVERITY_NOTE)
        explain(arena, &finding, retry->construct, describe_fix(arena, retry));
    return finding;
}

// Layers multiply only on a failure that both of them repeat.
static bool stacks(const Cost *cost) {
    bool inner_retries = payment_of(cost->retry)->sdk_attempts > 1;
    EACH (inner, cost->inner)
        inner_retries |= (*inner)->policy.on_errors;
    return inner_retries && cost->retry->policy.on_errors;
}

static Finding stacking_finding(Arena *arena, const Cost *cost) {
    const Retry *retry = cost->retry;
    const Payment *payment = payment_of(retry);
    Finding finding = finding_for(arena, cost, RULE_STACKING, SEVERITY_INFO);
    bool can_disable = payment->sdk && payment->sdk_attempts > 1 && payment->sdk->disable.len;
    Str fix = can_disable ? str_format(arena, "set %.*s", STR_ARG(payment->sdk->disable))
                          : STR("keep one layer");
    Buffer message = start_message(arena, retry);
    buffer_add(&message, STR("on top of other retries: "));
    add_product(&message, cost);
    buffer_format(&message, "; %.*s", STR_ARG(fix));
    finding.message = end_message(&message, retry);
    EACH (inner, cost->inner)
        explain(arena, &finding, (*inner)->construct,
                str_format(arena, "this %s retries it too", form_name((*inner)->form)));
    explain(arena, &finding, retry->construct, describe_worst_case(arena, cost));
    explain(arena, &finding, retry->construct, str_format(arena, "fix: %.*s", STR_ARG(fix)));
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
