#include "paid/callers.h"

#include "facts/phrase.h"

Str module_name(Str path, bool of_folder) {
    Str leaf = str_after_last(of_folder ? str_before_last(path, '/') : path, '/');
    return str_cut(&leaf, '.');
}

static Name *name_entry(const Inquiry *inquiry, Table *names, Str text) {
    return table_obtain(inquiry->arena, names, text, sizeof(Name));
}

// `ask.call(x)` is a call of `ask`, if that is a function.
static Name *called_name(const Inquiry *inquiry, Table *names, const Site *site) {
    Name *name = name_entry(inquiry, names, site_name(site));
    if (!name->classified)
        name->forwards = speaks_of(inquiry, site->scope, EVIDENCE_FORWARDS, site_name(site));
    name->classified = true;
    Step object = name->forwards ? phrase_last_step(str_before_last(site->text, '.')) : (Step){0};
    return object.name.len && !object.called ? name_entry(inquiry, names, object.name) : name;
}

static void index_sites(const Inquiry *inquiry, Table *names, uint32_t index, Payments payments) {
    const Summary *file = inquiry->program->summaries.items[index];
    Caller *callers = arena_alloc_raw(inquiry->arena, file->sites.len, sizeof *callers);
    for (size_t i = 0; i < file->sites.len; i++) {
        callers[i] = (Caller){.site = &file->sites.items[i], .file = index};
        Name *name = called_name(inquiry, names, callers[i].site);
        *(name->last ? &name->last->namesake : &name->first) = &callers[i];
        name->last = &callers[i];
    }
    EACH (payment, payments)
        callers[(*payment)->site - file->sites.items].payment = *payment;
}

static void index_aliases(const Inquiry *inquiry, Table *names, const Summary *file) {
    EACH (import, file->imports) {
        bool whole = !import->name.len || str_eq(import->name, DEFAULT_EXPORT);
        Str real = whole ? module_name(import->module, false) : import->name;
        if (import->local.len && !str_eq(real, import->local)) {
            Name *name = name_entry(inquiry, names, real);
            PUSH(inquiry->arena, &name->aliases, import->local);
        }
    }
}

Table index_callers(const Inquiry *inquiry, const Payments *payments) {
    Table names = {0};
    for (uint32_t i = 0; i < inquiry->program->summaries.len; i++) {
        index_sites(inquiry, &names, i, payments[i]);
        index_aliases(inquiry, &names, inquiry->program->summaries.items[i]);
    }
    return names;
}
