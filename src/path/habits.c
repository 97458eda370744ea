#include "path/habits.h"

#include "facts/phrase.h"

enum { LONGEST_HELPER = 40 }; // calls

static bool answers(const Inquiry *inquiry, const Site *site, Question question) {
    Str chain = phrase_bare_chain(inquiry->arena, site->text);
    if (question == QUESTION_ASKS_PERSON)
        return !site->reference && speaks_of(inquiry, site->scope, EVIDENCE_PERSON, chain);
    return speaks_of(inquiry, site->scope, EVIDENCE_SLEEP, chain) ||
           speaks_of(inquiry, site->scope, EVIDENCE_WAITS_WITH_BACKOFF, chain);
}

static bool search(const Inquiry *inquiry, const Symbol *function, Question question, bool deeper) {
    bool *known = inquiry_recall(inquiry, function, question);
    if (known)
        return *known;
    known = inquiry_remember(inquiry, function, question, sizeof *known);
    Sites sites = summary_sites_in(function->file, function->span);
    for (size_t i = 0; i < sites.len && i < LONGEST_HELPER && !*known; i++) {
        const Site *site = &sites.items[i];
        *known = answers(inquiry, site, question);
        if (*known || !deeper || site->reference)
            continue;
        Meanings callees = resolve_callees(inquiry, site->scope, site->text);
        *known = callees.len && search(inquiry, callees.items[0], question, false);
    }
    return *known;
}

bool makes_call(const Inquiry *inquiry, const Symbol *function, Question question) {
    return search(inquiry, function, question, true);
}
