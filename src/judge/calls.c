#include "judge/calls.h"

#include "facts/call.h"
#include "facts/flat_parts.h"
#include "judge/judge.h"
#include "names/constant.h"

enum { MOST_CLIENTS = 8 };

// The beginning of a chain in `text` that calls something from outside the repository; or nothing.
static Str outside_call(const Resolver *resolver, const Symbol *scope, Str text) {
    for (Str chain = flat_next_chain(&text); chain.len; chain = flat_next_chain(&text)) {
        Step step = {0};
        Str rest = chain;
        while (!step.called && flat_next_step(&rest, &step))
            continue;
        Str callee = flat_bare_chain(resolver->arena, str_slice(chain, 0, chain.len - rest.len));
        Str steps = callee;
        Meanings head = resolve_chain(resolver, scope, str_cut(&steps, '.'));
        if (step.called && (!head.len || head.items[0]->kind == SYMBOL_IMPORT))
            return callee;
    }
    return (Str){0};
}

static Client client_at(Arena *arena, const Unit *unit, uint32_t first, Str callee) {
    uint32_t end = first;
    while (end < unit->tokens->len && unit->tokens->items[end].kind != TOKEN_END &&
           !token_closes(unit->tokens->items[end].kind))
        end = token_after(unit->tokens, end);
    return (Client){.built = {unit_place(unit, first), str_copy(arena, callee)},
                    .lines = unit_extent(unit, (Span){first, end})};
}

// Of the values that the receiver is traced through, the first to come from outside.
static Client find_client(Arena *arena, Judge *judge, const Site *site) {
    const Resolver *resolver = &judge->resolver;
    Str object = str_before_last(site->text, '.');
    Str callee = outside_call(resolver, site->scope, object);
    const Unit *unit = callee.len ? unit_lexed(judge, site->scope->file) : NULL;
    if (unit)
        return client_at(arena, unit, call_chain_start(unit->tokens, site->token), callee);
    Trace traced = trace(resolver, (View){site->scope, NULL}, object, TRACE_ORIGINS);
    EACH (symbol, traced.used) {
        for (const Value *value = (*symbol)->values; value; value = value->next) {
            if (value->kind != VALUE_ASSIGNED)
                continue;
            callee = outside_call(resolver, value->scope, value->text);
            unit = callee.len ? unit_lexed(judge, value->scope->file) : NULL;
            if (unit)
                return client_at(arena, unit, value->token, callee);
        }
    }
    return (Client){0};
}

Clients find_clients(Arena *arena, Judge *judge, Payments payments) {
    Clients clients = {0};
    for (size_t i = 0; i < payments.len && i < MOST_CLIENTS; i++) {
        const Payment *last = payments.items[i];
        while (last->next)
            last = last->next;
        if (!last->sdk || last->sdk_attempts <= 1)
            continue;
        Client client = find_client(arena, judge, last->site);
        client.payment = last;
        if (client.built.text.len)
            PUSH(arena, &clients, client);
    }
    return clients;
}

// The value of the first option in traced text that names a model; `ptr` is NULL if none does.
static Str model_option(const Resolver *resolver, const Symbol *scope, Str traced) {
    const Regex *option = patterns_evidence(resolver->program->patterns, scope->file->language->id,
                                            EVIDENCE_MODEL_OPTION);
    Match match;
    if (!regex_find(resolver->matcher, option, traced, &match) || !match.whole.len)
        return (Str){0};
    size_t start = (size_t)(match.whole.ptr - traced.ptr) + match.whole.len, end = start;
    while (end < traced.len && !strchr(",;)}]", traced.ptr[end]))
        end = flat_skip(traced, end);
    return (Str){traced.ptr + start, end - start};
}

// The call's own word wins over its client's.
static Str find_model(Judge *judge, const Unit *unit, const Site *site) {
    const Resolver *resolver = &judge->resolver;
    View view = {site->scope, NULL};
    Str arguments = flat_last_group(site_call_text(judge, unit, site));
    Str written = model_option(resolver, site->scope, arguments);
    Str value = written.ptr ? trace(resolver, view, written, TRACE_VALUES).text
                            : model_option(resolver, site->scope,
                                           trace(resolver, view, arguments, TRACE_VALUES).text);
    Str inner = flat_last_group(value);
    if (inner.len) { // a provider's function, which makes the model's object
        Str made = model_option(resolver, site->scope, CONCAT(resolver->arena, STR("="), value));
        value = made.ptr ? made : value;
    }
    if (!value.ptr)
        value = model_option(resolver, site->scope,
                             trace(resolver, view, site->text, TRACE_VALUES).text);
    Constant model = constant_in(resolver, site->scope, value);
    return model.text;
}

DirectCalls describe_calls(Arena *arena, Judge *judge, Payments payments, bool all, uint64_t most) {
    DirectCalls calls = {0};
    EACH (each, payments) {
        const Payment *payment = *each;
        const Site *site = payment->site;
        bool over = most && payment->sdk_attempts > most;
        const Unit *unit =
            !payment->next && (all || over) ? unit_of(judge, site->scope->file) : NULL;
        if (!unit)
            continue;
        Span span = {call_chain_start(unit->tokens, site->token),
                     call_chain_end(unit->tokens, site->token)};
        PUSH(arena, &calls,
             (DirectCall){.payment = payment,
                          .at = site_place(judge, site),
                          .lines = unit_extent(unit, span),
                          .content = unit_content_hash(judge->resolver.arena, unit, span),
                          .name = payment_name(arena, payment),
                          .model = all ? str_copy(arena, find_model(judge, unit, site)) : (Str){0},
                          .client = over ? find_client(arena, judge, site) : (Client){0}});
    }
    return calls;
}
