#include "paid/paid.h"

#include "facts/phrase.h"
#include "paid/suspect.h"

static bool find_marker(const Inquiry *inquiry, const Summary *summary, const Regex *marker) {
    EACH (import, summary->imports) {
        if (found_in(inquiry, marker, import->module) ||
            (import->name.len &&
             found_in(inquiry, marker,
                      CONCAT(inquiry->arena, import->module, STR("."), import->name))))
            return true;
    }
    return false;
}

static bool imports_marker(const Inquiry *inquiry, const Summary *summary, const Regex *marker) {
    void **slot = map_slot(inquiry->arena, inquiry->memo, marker, (uintptr_t)summary);
    if (!*slot) {
        bool *found = *slot = NEW(inquiry->arena, bool);
        *found = find_marker(inquiry, summary, marker);
    }
    return *(bool *)*slot;
}

bool is_marked(const Inquiry *inquiry, const Summary *file, SymbolList crossed,
               const Regex *marker) {
    if (!marker || (file && imports_marker(inquiry, file, marker)))
        return true;
    EACH (symbol, crossed) {
        if ((*symbol)->file != file && imports_marker(inquiry, (*symbol)->file, marker))
            return true;
        file = (*symbol)->file;
    }
    return false;
}

Str written_chain(Arena *arena, const Summary *summary, Str text) {
    Str chain = phrase_bare_chain(arena, text), rest = chain, head = str_cut(&rest, '.');
    const Symbol *alias = symbol_member(summary->root, head);
    if (!alias || alias->kind != SYMBOL_IMPORT || !import_renames(alias->import))
        return chain;
    return CONCAT(arena, alias->import->name, str_from(chain, head.len));
}

Payments find_direct_payments(Arena *arena, const Inquiry *inquiry, const Summary *summary) {
    Payments payments = {0};
    bool by_object = objects_may_be_paid(inquiry, summary->language);
    EACH (site, summary->sites) {
        Payment found;
        const Site *paid = NULL;
        if ((site->known_name && match_sdk_call(inquiry, site, &found)) ||
            match_bound_call(inquiry, site, &found) ||
            (by_object && match_object_call(inquiry, site, &found)) ||
            (!site->reference && match_request(inquiry, site, &found)))
            paid = site;
        else if (site->receiver)
            paid = match_url_receiver(inquiry, site, &found);
        worker_finish_site(inquiry->worker, site);
        if (!paid || (payments.len && payments.items[payments.len - 1]->site >= paid))
            continue;
        Payment *payment = NEW(arena, Payment);
        *payment = found;
        payment->site = paid;
        PUSH(arena, &payments, payment);
    }
    return payments;
}
