#include "judge/calls.h"

#include "facts/phrase.h"

enum { MOST_CLIENTS = 8 };

// The beginning of a chain in `text` that calls something from outside the repository; or nothing.
static Str outside_call(const Inquiry *inquiry, const Symbol *scope, Str text) {
    for (Str chain = phrase_next_chain(&text); chain.len; chain = phrase_next_chain(&text)) {
        Step step = {0};
        Str rest = chain;
        while (!step.called && phrase_next_step(&rest, &step))
            continue;
        Str callee = phrase_bare_chain(inquiry->arena, str_slice(chain, 0, chain.len - rest.len));
        Str steps = callee;
        Meanings head = resolve_chain(inquiry, scope, str_cut(&steps, '.'));
        if (step.called && (!head.len || head.items[0]->kind == SYMBOL_IMPORT))
            return callee;
    }
    return (Str){0};
}

// Of the values that the receiver is traced through, the first to come from outside.
static Note find_client(Arena *arena, Judge *judge, const Site *site) {
    const Inquiry *inquiry = &judge->inquiry;
    Str object = str_before_last(site->text, '.');
    Str callee = outside_call(inquiry, site->scope, object);
    if (callee.len)
        return (Note){site_place(judge, site), str_copy(arena, callee)};
    Trace traced = trace(inquiry, (View){site->scope, NULL}, object, TRACE_ORIGINS);
    EACH (symbol, traced.used) {
        for (const Value *value = (*symbol)->values; value; value = value->next) {
            if (value->kind != VALUE_ASSIGNED)
                continue;
            callee = outside_call(inquiry, value->scope, value->text);
            const Unit *unit = callee.len ? unit_lexed(judge, value->scope->file) : NULL;
            if (unit)
                return (Note){unit_place(unit, value->token), str_copy(arena, callee)};
        }
    }
    return (Note){0};
}

Clients find_clients(Arena *arena, Judge *judge, Payments payments) {
    Clients clients = {0};
    for (size_t i = 0; i < payments.len && i < MOST_CLIENTS; i++) {
        const Payment *last = payments.items[i];
        while (last->next)
            last = last->next;
        Note built =
            last->sdk && last->sdk_attempts > 1 ? find_client(arena, judge, last->site) : (Note){0};
        if (built.text.len)
            PUSH(arena, &clients, (Client){last, built});
    }
    return clients;
}
