#include "rules/wording.h"

#include <inttypes.h>

static const char *const form_notes[] = {
    [FORM_LOOP] = "a failure brings control back to this loop",
    [FORM_RECURSION] = "this runs again after a failure",
    [FORM_DECORATOR] = "this decorator runs the function again after a failure",
    [FORM_WRAPPER] = "this call runs its work again after a failure",
};

const char *form_name(RetryForm form) {
    static const char *const names[] = {[FORM_LOOP] = "loop",
                                        [FORM_RECURSION] = "recursion",
                                        [FORM_DECORATOR] = "decorator",
                                        [FORM_WRAPPER] = "wrapper"};
    return names[form];
}

void explain(Arena *arena, Finding *finding, Place at, Str text) {
    PUSH(arena, &finding->explanation, (Note){at, str_copy(arena, text)});
}

void explain_all(Arena *arena, Finding *finding, Notes notes) {
    EACH (note, notes)
        explain(arena, finding, note->at, note->text);
}

static void explain_chain(Arena *arena, Finding *finding, size_t guessed_hop) {
    EACH (hop, finding->chain) {
        bool last = hop + 1 == finding->chain.items + finding->chain.len;
        bool guessed = (size_t)(hop - finding->chain.items) + 1 == guessed_hop;
        explain(arena, finding, hop->at,
                last ? str_format(arena, "%.*s is the paid call (%.*s)", STR_ARG(hop->text),
                                  STR_ARG(finding->sdk))
                     : str_format(arena, "%.*s leads to it%s", STR_ARG(hop->text),
                                  guessed ? " (a guess: only the method's name links them)" : ""));
    }
}

Finding finding_for(Arena *arena, const Cost *cost, RuleId rule, Severity severity) {
    const Retry *retry = cost->retry;
    Finding finding = {.rule = rule,
                       .severity = severity,
                       .at = retry->at,
                       .form = retry->form,
                       .construct = retry->construct,
                       .sdk = retry->payments.items[0]->pattern->title,
                       .cap = retry->policy.cap,
                       .attempts = retry->policy.attempts,
                       .wait = retry->policy.wait,
                       .worst_case = cost_at_worst(cost),
                       .content = retry->content};
    EACH (hop, retry->chain)
        PUSH(arena, &finding.chain, (Note){hop->at, str_copy(arena, hop->text)});
    PUSH(arena, &finding.extents, retry->lines);
    EACH (extent, retry->policy.extents)
        PUSH(arena, &finding.extents, *extent);
    // A finding about a product rests on each of its factors.
    for (size_t i = 0; rule != RULE_STORM && i < cost->inner.len; i++) {
        const Retry *inner = cost->inner.items[i]->retry;
        PUSH(arena, &finding.extents, inner->lines);
        EACH (extent, inner->policy.extents)
            PUSH(arena, &finding.extents, *extent);
    }
    explain(arena, &finding, retry->construct,
            retry->on_success ? STR("this asks the model again for as long as it wants to go on")
                              : str_of(form_notes[retry->form]));
    explain_chain(arena, &finding, retry->guessed_hop);
    return finding;
}

Str end_message(Buffer *message, const Retry *retry) {
    Str via = retry->policy.via;
    buffer_format(message, " (%.*s%s%s at line %" PRIu32, STR_ARG(via), via.len ? " " : "",
                  form_name(retry->form), retry->construct.line);
    if (retry->at.cell)
        buffer_format(message, ", cell %" PRIu32, retry->at.cell);
    buffer_add_byte(message, ')');
    return buffer_str(message);
}

Str name_of_layer(Arena *arena, const Retry *retry) {
    return str_format(arena, "the %s at %.*s:%" PRIu32, form_name(retry->form),
                      STR_ARG(retry->construct.file->relative), retry->construct.line);
}

void add_requests(Buffer *text, Product requests) {
    buffer_format(text, "%s%" PRIu64 " request%s%s", requests.open ? "at least " : "",
                  requests.at_least, requests.at_least == 1 ? "" : "s",
                  requests.by_default ? " by default" : "");
}

static void add_factor(Buffer *text, const Policy *policy) {
    if (policy->attempts)
        buffer_format(text, "%" PRIu64, policy->attempts);
    else
        buffer_add(text, policy->cap == CAP_NONE ? STR("unlimited") : STR("an unknown number of"));
}

void add_product(Buffer *text, const Cost *cost) {
    const Payment *payment = cost->last;
    add_factor(text, &cost->retry->policy);
    buffer_add(text, STR(" attempts"));
    EACH (inner, cost->inner) {
        const Retry *retry = (*inner)->retry;
        buffer_add(text, STR(" × "));
        add_factor(text, &retry->policy);
        buffer_format(text, "%s in %s", retry->policy.attempts ? "" : " attempts",
                      name_of_layer(text->arena, retry).ptr);
    }
    if (payment->sdk_attempts > 1)
        buffer_format(text, " × %" PRIu32 " in the %.*s", payment->sdk_attempts,
                      STR_ARG(payment->pattern->title));
    else if (payment->sdk_attempts == ATTEMPTS_UNKNOWN)
        buffer_format(text, " × an unknown number in the %.*s", STR_ARG(payment->pattern->title));
    if (cost->within.at_least > 1 && !cost->within.endless) {
        buffer_add(text, STR(" = "));
        add_requests(text, cost->within);
    }
}

void explain_layers(Arena *arena, Finding *finding, const Cost *cost) {
    EACH (inner, cost->inner)
        explain(arena, finding, (*inner)->retry->construct,
                str_format(arena, "this %s retries it too", form_name((*inner)->retry->form)));
}

void explain_worst_case(Arena *arena, Finding *finding, const Cost *cost) {
    Buffer text = {.arena = arena};
    buffer_add(&text, STR("worst case for one failing call: "));
    add_product(&text, cost);
    uint64_t requests = product_exact(cost_at_worst(cost));
    if (cost->outer.at_least > 1 && requests)
        buffer_format(&text, ", × %" PRIu64 " by the retries around it = %" PRIu64,
                      cost->outer.at_least, requests);
    else if (cost->around.len)
        buffer_add(&text, STR(", and more by the retries around it"));
    explain(arena, finding, cost->retry->construct, buffer_str(&text));
}

bool can_turn_off(const Payment *payment) {
    return payment->sdk && payment->sdk_attempts > 1 && payment->sdk->disable.len;
}

const Client *client_of(const Cost *cost) {
    const Retry *innermost =
        cost->inner.len ? cost->inner.items[cost->inner.len - 1]->retry : cost->retry;
    EACH (client, innermost->clients)
        if (client->payment == cost->last)
            return client;
    return NULL;
}

void explain_client(Arena *arena, Finding *finding, const Cost *cost) {
    const Client *client = client_of(cost);
    if (client)
        explain(arena, finding, client->built.at,
                str_format(arena, "the client is built here: give %.*s %.*s",
                           STR_ARG(client->built.text), STR_ARG(cost->last->sdk->disable)));
}
