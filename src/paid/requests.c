#include "paid/requests.h"

#include "facts/phrase.h"

// What endpoint patterns get in place of a URL that cannot be seen. No flat string has a space.
#define UNSEEN_URL STR("\"unseen url\"")

const HttpPattern *request_pattern(const Inquiry *inquiry, const Site *site) {
    if (!site->known_name)
        return NULL;
    const Summary *file = site->scope->file;
    HttpPatterns patterns =
        patterns_http(inquiry->program->patterns, file->language->id, site_name(site));
    const HttpPattern *first = NULL;
    EACH (pattern, patterns) {
        if (!worth_trying(&(*pattern)->section, first) ||
            !found_in(inquiry, (*pattern)->call, written_chain(inquiry->arena, file, site->text)))
            continue;
        Str call = CONCAT(inquiry->arena, site->text, STR("("), site->arguments, STR(")"));
        if (found_in(inquiry, (*pattern)->except, call) ||
            !is_marked(inquiry, file, (SymbolList){0}, (*pattern)->section.marker))
            continue;
        worker_note_match(inquiry->worker, &(*pattern)->section);
        first = first ? first : *pattern;
    }
    return first;
}

static bool any_string_matches(const Inquiry *inquiry, const Regex *regex, Str text) {
    for (Str content; regex && phrase_next_string(&text, &content);)
        if (found_in(inquiry, regex, content))
            return true;
    return false;
}

Objection objection_to_endpoint(Suspect *suspect, Str text, const EndpointPattern *endpoint) {
    if (!any_string_matches(suspect->inquiry, endpoint->url, text))
        return OBJECTION_URL;
    if (any_string_matches(suspect->inquiry, endpoint->except, text))
        return OBJECTION_EXCEPT;
    return suspect_is_marked(suspect, endpoint->section.marker) ? OBJECTION_NONE : OBJECTION_MARKER;
}

const EndpointPattern *endpoint_in(Suspect *suspect, Str text) {
    const Inquiry *inquiry = suspect->inquiry;
    EndpointPatterns all =
        patterns_endpoints(inquiry->program->patterns, suspect->site->scope->file->language->id);
    const EndpointPattern *first = NULL;
    EACH (endpoint, all) {
        if (!worth_trying(&(*endpoint)->section, first) ||
            objection_to_endpoint(suspect, text, *endpoint) != OBJECTION_NONE)
            continue;
        worker_note_match(inquiry->worker, &(*endpoint)->section);
        first = first ? first : *endpoint;
    }
    return first;
}

typedef enum { URL_UNSEEN, URL_LIKELY, URL_OTHER } UrlSign;

static UrlSign url_in(const Suspect *suspect, Str text) {
    UrlSign sign = URL_UNSEEN;
    for (Str content; phrase_next_string(&text, &content);) {
        bool is_path = str_starts(content, STR("/")) && content.len > 1;
        if (is_path &&
            speaks_of(suspect->inquiry, suspect->site->scope, EVIDENCE_MODEL_PATH, content))
            sign = URL_LIKELY;
        else if (is_path || str_starts(content, STR("http")))
            return URL_OTHER;
    }
    return sign;
}

// Whether the code around a request is named for a provider or a model's work.
static bool is_named_for_model(const Suspect *suspect) {
    const Site *site = suspect->site;
    Str names = CONCAT(suspect->inquiry->arena, file_name_of(site->scope->file->source), STR(" "),
                       site->text, STR(" "), site->arguments);
    for (const Symbol *outer = site->scope; outer; outer = outer->parent) {
        if (outer->kind == SYMBOL_FUNCTION &&
            speaks_of(suspect->inquiry, outer, EVIDENCE_FREE_ACTION, outer->name))
            return false;
        names = CONCAT(suspect->inquiry->arena, names, STR(" "), outer->name);
    }
    return speaks_of(suspect->inquiry, site->scope, EVIDENCE_PROVIDER_NAME, names);
}

// The URL may be set by an earlier statement of the function, as with cURL.
static const Value *endpoint_before(const Suspect *suspect) {
    for (const Symbol *outer = suspect->site->scope; outer->kind == SYMBOL_FUNCTION;
         outer = outer->parent)
        for (const Value *value = outer->values; value; value = value->next)
            if (value->kind == VALUE_ENDPOINT && value->token < suspect->site->token)
                return value;
    return NULL;
}

// Whether a request with a URL from some setting is evidently a model's. It takes two signs, one of
// them about where the code stands or what it sends.
static bool looks_paid(const Suspect *suspect, Str call) {
    const Site *site = suspect->site;
    UrlSign url = url_in(suspect, call);
    Str written = CONCAT(suspect->inquiry->arena, site->text, STR("("), site->arguments);
    if (url == URL_OTHER || !suspect_speaks_of(suspect, EVIDENCE_HTTP, written))
        return false;
    bool for_model = suspect_speaks_of(suspect, EVIDENCE_MODEL_REQUEST, call);
    for (const Value *result = site->scope->values; result; result = result->next)
        for_model |= suspect_speaks_of(suspect, EVIDENCE_MODEL_REQUEST, result->text);
    int strong = is_named_for_model(suspect) + (site->scope->file->endpoint.len > 0) +
                 suspect_speaks_of(suspect, EVIDENCE_CHAT_BODY, call);
    return strong && strong + (url == URL_LIKELY) + for_model >= 2;
}

bool may_be_model_request(const Inquiry *inquiry, const Site *site) {
    Suspect suspect = suspect_of(inquiry, site, TRACE_SHORT);
    Str written = CONCAT(inquiry->arena, site->text, STR("("), site->arguments);
    if (!suspect_speaks_of(&suspect, EVIDENCE_HTTP, written) ||
        !(is_named_for_model(&suspect) || site->scope->file->endpoint.len))
        return false;
    Str call = traced_call(&suspect);
    return url_in(&suspect, call) != URL_OTHER && !str_contains(call, STR("\"GET\"")) &&
           !found_in(inquiry, request_pattern(inquiry, site)->except, call);
}

bool pay_endpoint(const Suspect *suspect, const EndpointPattern *endpoint, Str text,
                  Payment *payment) {
    if (!endpoint)
        return false;
    bool local = (suspect_speaks_of(suspect, EVIDENCE_LOCAL_MODEL, text) &&
                  !suspect_speaks_of(suspect, EVIDENCE_HOSTED_MODEL, text)) ||
                 is_named_local(suspect, text);
    *payment = (Payment){
        .pattern = &endpoint->section, .sdk_attempts = endpoint->attempts, .raises = true};
    return !(local && endpoint->section.built_in);
}

bool match_own_url(const Inquiry *inquiry, const Site *site, Payment *payment) {
    Suspect suspect = suspect_of(inquiry, site, TRACE_SHORT);
    Str call = traced_call(&suspect);
    const EndpointPattern *endpoint = endpoint_in(&suspect, call);
    const Value *earlier = endpoint ? NULL : endpoint_before(&suspect);
    if (earlier && url_in(&suspect, site->arguments) != URL_OTHER)
        endpoint = endpoint_in(&suspect, earlier->text);
    else if (!endpoint && !found_in(inquiry, request_pattern(inquiry, site)->except, call) &&
             looks_paid(&suspect, call))
        endpoint = endpoint_in(&suspect, UNSEEN_URL);
    return pay_endpoint(&suspect, endpoint, call, payment);
}
