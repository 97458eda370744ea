#include "paid/suspect.h"

#include "base/buffer.h"
#include "facts/phrase.h"
#include "paid/requests.h"

const Trace *traced_receiver(Suspect *suspect) {
    if (!suspect->receiver.text.len) {
        // The last name stays: if it is the repository's own function, it is no SDK's.
        const Site *site = suspect->site;
        bool alone = site->name_len == site->text.len;
        Str object = alone ? site->text : str_before_last(site->text, '.');
        suspect->receiver =
            trace(suspect->inquiry, (View){site->scope, NULL}, object, TRACE_ORIGINS);
        if (!alone)
            suspect->receiver.text =
                CONCAT(suspect->inquiry->arena, suspect->receiver.text, STR("."), site_name(site));
    }
    return &suspect->receiver;
}

Str traced_arguments(Suspect *suspect) {
    const Inquiry *inquiry = suspect->inquiry;
    View view = {suspect->site->scope, NULL};
    if (suspect->arguments.ptr)
        return suspect->arguments;
    Buffer traced = {.arena = inquiry->arena};
    for (Str items = suspect->site->arguments; items.len;) {
        Str item = phrase_next_item(&items), value = item, key = phrase_take_key(&value);
        if (!key.len || speaks_of(inquiry, view.scope, EVIDENCE_REQUEST_PART, key))
            item = trace(inquiry, view, item, suspect->effort).text;
        buffer_add(&traced, item);
        buffer_add(&traced, items.len ? STR(",") : items);
    }
    return suspect->arguments = buffer_str(&traced);
}

Str module_settings(Suspect *suspect) {
    Str settings = {0};
    EACH (used, traced_receiver(suspect)->used) {
        const Value *value = (*used)->kind == SYMBOL_IMPORT ? (*used)->values : NULL;
        for (; value; value = value->next) {
            if (value->scope->kind != SYMBOL_FILE) // it may hold for some calls only
                continue;
            Trace traced =
                trace(suspect->inquiry, (View){value->scope, NULL}, value->text, TRACE_BRIEF);
            settings = CONCAT(suspect->inquiry->arena, settings, STR(";"), traced.text);
        }
    }
    return settings;
}

Str traced_call(Suspect *suspect) {
    Str receiver = traced_receiver(suspect)->text, arguments = traced_arguments(suspect);
    Str settings = module_settings(suspect);
    return CONCAT(suspect->inquiry->arena, receiver, STR("("), arguments, STR(")"), settings);
}

bool suspect_is_marked(Suspect *suspect, const Regex *marker) {
    const Summary *file = suspect->site->scope->file;
    return is_marked(suspect->inquiry, file, (SymbolList){0}, marker) ||
           is_marked(suspect->inquiry, NULL, traced_receiver(suspect)->used, marker);
}

bool is_named_local(const Suspect *suspect, Str traced) {
    const Symbol *scope = suspect->site->scope;
    bool named =
        suspect_speaks_of(suspect, EVIDENCE_LOCAL_MODEL, file_name_of(scope->file->source));
    for (; scope && !named; scope = scope->parent)
        named = suspect_speaks_of(suspect, EVIDENCE_LOCAL_MODEL, scope->name);
    // An SDK's client that is not seen to be given a URL goes to its maker's host, unless its
    // options are an empty object that is filled in later.
    bool by_default = !request_pattern(suspect->inquiry, suspect->site) &&
                      !str_contains(traced, STR("({})")) &&
                      !suspect_speaks_of(suspect, EVIDENCE_URL_NAME, traced);
    return named && !by_default && !suspect_speaks_of(suspect, EVIDENCE_HOSTED_MODEL, traced);
}

bool is_own_function(const Suspect *suspect) {
    const Site *site = suspect->site;
    // An SDK's client may fit an interface by its shape, whatever else does.
    Meanings meanings = site->scope->file->language->modules == MODULES_FOLDER
                            ? resolve_call(suspect->inquiry, site->scope, site->text).direct
                            : resolve_chain(suspect->inquiry, site->scope, site->text);
    EACH (meaning, meanings)
        if ((*meaning)->kind == SYMBOL_FUNCTION && !((*meaning)->flags & NODE_ABSTRACT))
            return true;
    return false;
}
