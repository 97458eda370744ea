#include "paid/callees.h"

#include "facts/phrase.h"
#include "names/trace.h"

enum { MOST_NAMESAKES = 1024 };

static bool in_reach(const ProjectGraph *graph, const Summary *from, const Summary *to) {
    const Project *project = from->source->project;
    return from->language->family == to->language->family &&
           (project == to->source->project || project_imports(graph, project, to->source->project));
}

// Whether the chain starts at something that is known, and lacks the member.
static bool leaves_repository(const Inquiry *inquiry, const Site *site) {
    Str receiver = str_before_last(site->text, '.');
    ChainWalk walk = {.rest = receiver};
    resolve_next_step(inquiry, site->scope, &walk);
    EACH (meaning, walk.meanings)
        if ((*meaning)->kind == SYMBOL_IMPORT || (*meaning)->kind == SYMBOL_FILE)
            return true;
    return str_eq(walk.name, STR("super")) ||
           (str_eq(receiver, STR("self")) && symbol_class(site->scope)) ||
           (!walk.meanings.len && is_upper(receiver.ptr[0]));
}

// Whether an object was made by a library, as a local model is.
static bool made_outside(const Inquiry *inquiry, const Site *site, Str receiver) {
    Trace origin = trace(inquiry, (View){site->scope, NULL}, receiver, TRACE_BRIEF);
    Str first =
        str_from(origin.text, str_starts(origin.text, STR("(null|")) ? STR("(null|").len : 0);
    EACH (used, origin.used)
        if ((*used)->kind == SYMBOL_IMPORT && str_starts(first, (*used)->import->module) &&
            str_contains(first, STR("(")))
            return true;
    return false;
}

// The method that a call on an unknown receiver is taken to mean, or nothing.
static Str telling_name(const Inquiry *inquiry, const Site *site, const Meanings *declared) {
    Str name = site_name(site), receiver = str_before_last(site->text, '.');
    const char *call_method = site->scope->file->language->call_method;
    if (call_method && !site->reference &&
        speaks_of(inquiry, site->scope, EVIDENCE_MODEL_NAME, name) &&
        resolve_chain(inquiry, site->scope, site->text).len)
        return str_of(call_method);
    if (!receiver.len || leaves_repository(inquiry, site))
        return (Str){0};
    // Where types are declared, a receiver that cannot be followed is most often a library's.
    bool typed = site->scope->file->language->overloads && !declared->len;
    if (!speaks_of(inquiry, site->scope, EVIDENCE_COMMON_NAME, name) &&
        (!typed || speaks_of(inquiry, site->scope, EVIDENCE_MODEL_WORK, name)))
        return name;
    bool on_model =
        speaks_of(inquiry, site->scope, EVIDENCE_MODEL_NAME, phrase_last_step(receiver).name);
    on_model |= str_eq(receiver, STR("self")); // of a function that is lent an object
    EACH (method, *declared)
        on_model |= speaks_of(inquiry, site->scope, EVIDENCE_MODEL_NAME, (*method)->parent->name);
    bool telling = on_model ? speaks_of(inquiry, site->scope, EVIDENCE_MODEL_ACTION, name)
                            : speaks_of(inquiry, site->scope, EVIDENCE_CLIENT_CALL,
                                        phrase_bare_chain(inquiry->arena, site->text));
    return telling && !made_outside(inquiry, site, receiver) ? name : (Str){0};
}

static bool only_declares(const Meanings *callees) {
    EACH (callee, *callees)
        if ((*callee)->kind == SYMBOL_FUNCTION && !((*callee)->flags & NODE_ABSTRACT))
            return false;
    return true;
}

Meanings callees_of(const Inquiry *inquiry, const ProjectGraph *graph, const Site *site) {
    Meanings callees = resolve_callees(inquiry, site->scope, site->text);
    if (!only_declares(&callees))
        return callees;
    Str name = telling_name(inquiry, site, &callees);
    SymbolList methods =
        name.len ? program_list(&inquiry->program->definitions, name) : (SymbolList){0};
    for (size_t i = 0; i < methods.len && i < MOST_NAMESAKES; i++) {
        const Symbol *method = methods.items[i];
        bool is_method = method->parent->kind != SYMBOL_FILE && method->kind == SYMBOL_FUNCTION;
        if (is_method && in_reach(graph, site->scope->file, method->file))
            meanings_add(inquiry, &callees, method);
    }
    return callees;
}
