#include "link/paid.h"

#include "base/buffer.h"
#include "facts/phrase.h"
#include "link/constant.h"

// What endpoint patterns are given in place of a URL that cannot be seen.
#define UNSEEN_URL STR("\"?\"")

enum { DEEPEST_SENDER = 3, MOST_SITES = 200 };

static bool found_in(const Inquiry *inquiry, const Regex *regex, Str text) {
    return regex_find(inquiry->matcher, regex, text, NULL);
}

bool imports_marker(const Inquiry *inquiry, const Summary *summary, const Regex *marker) {
    EACH (import, summary->imports) {
        if (found_in(inquiry, marker, import->module) ||
            (import->name.len &&
             found_in(inquiry, marker,
                      CONCAT(inquiry->arena, import->module, STR("."), import->name))))
            return true;
    }
    return false;
}

Str written_chain(Arena *arena, const Summary *summary, Str text) {
    Str chain = phrase_bare_chain(arena, text), rest = chain, head = str_cut(&rest, '.');
    const Symbol *alias = symbol_member(summary->root, head);
    if (!alias || alias->kind != SYMBOL_IMPORT || !alias->import->name.len ||
        str_eq(alias->import->name, DEFAULT_EXPORT))
        return chain;
    return CONCAT(arena, alias->import->name, str_from(chain, head.len));
}

static Str real_name(Arena *arena, const Site *site) {
    bool alone = site->name_len == site->text.len;
    return alone ? written_chain(arena, site->scope->file, site->text) : site_name(site);
}

static bool imports_sdk(const Inquiry *inquiry, const Summary *summary, const Patterns *patterns) {
    CallPatterns all = patterns_all_calls(patterns, summary->language->id);
    EACH (pattern, all)
        if ((*pattern)->section.marker &&
            imports_marker(inquiry, summary, (*pattern)->section.marker))
            return true;
    StrList literals = {0};
    if (!patterns_literals(inquiry->arena, patterns, summary->language->id, &literals))
        return true;
    EACH (import, summary->imports)
        EACH (literal, literals)
            if (str_contains(import->module, *literal) || str_contains(import->name, *literal))
                return true;
    return false;
}

bool names_a_model(Arena *scratch, Matcher *matcher, const Summary *summary) {
    const Patterns *patterns = summary->source->repository->patterns;
    const Inquiry inquiry = {.arena = scratch, .matcher = matcher};
    if (summary->endpoint.len || imports_sdk(&inquiry, summary, patterns))
        return true;
    CallPatterns all = patterns_all_calls(patterns, summary->language->id);
    EACH (site, summary->sites) {
        CallPatterns named =
            patterns_calls(patterns, summary->language->id, real_name(scratch, site));
        EACH (pattern, named)
            if (!(*pattern)->section.marker && !(*pattern)->receiver &&
                found_in(&inquiry, (*pattern)->call, written_chain(scratch, summary, site->text)))
                return true;
        EACH (pattern, all)
            if (!(*pattern)->section.marker && is_upper(site->text.ptr[0]) &&
                found_in(&inquiry, (*pattern)->receiver, CONCAT(scratch, site->text, STR("("))))
                return true;
    }
    return false;
}

// A call with its receiver and arguments traced, each only when first asked for.
typedef struct {
    const Inquiry *inquiry;
    const Site *site;
    Str chain;
    Trace receiver;
    Str arguments;
    bool is_request; // it is being tried against the endpoints
    bool handed_url; // `site` is a copy, whose only argument may be a URL from another file
} Suspect;

static const Trace *traced_receiver(Suspect *suspect) {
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

// Only those arguments are traced that may be a URL, a request or a set of options.
static Str traced_arguments(Suspect *suspect) {
    const Inquiry *inquiry = suspect->inquiry;
    View view = {suspect->site->scope, NULL};
    if (suspect->arguments.ptr)
        return suspect->arguments;
    Buffer traced = {.arena = inquiry->arena};
    for (Str items = suspect->site->arguments; items.len;) {
        Str item = phrase_next_item(&items), value = item, key = phrase_take_key(&value);
        if (!key.len || speaks_of(inquiry, view.scope, EVIDENCE_REQUEST_PART, key))
            item = trace(inquiry, view, item, suspect->is_request ? TRACE_URL : TRACE_BRIEF).text;
        buffer_add(&traced, item);
        buffer_add(&traced, items.len ? STR(",") : items);
    }
    return suspect->arguments = buffer_str(&traced);
}

// What the file sets on the imported modules that the receiver comes from: `;.max_retries=0`.
static Str module_settings(Suspect *suspect) {
    Buffer settings = {.arena = suspect->inquiry->arena};
    EACH (used, traced_receiver(suspect)->used)
        for (const Value *value = (*used)->values; value && (*used)->kind == SYMBOL_IMPORT;
             value = value->next) {
            if (value->scope->kind != SYMBOL_FILE) // it may hold for some calls only
                continue;
            Trace traced =
                trace(suspect->inquiry, (View){value->scope, NULL}, value->text, TRACE_BRIEF);
            buffer_format(&settings, ";%.*s", STR_ARG(traced.text));
        }
    return buffer_str(&settings);
}

static Str traced_call(Suspect *suspect) {
    Str receiver = traced_receiver(suspect)->text, arguments = traced_arguments(suspect);
    Str settings = module_settings(suspect);
    return CONCAT(suspect->inquiry->arena, receiver, STR("("), arguments, STR(")"), settings);
}

static bool is_marked(Suspect *suspect, const Regex *marker) {
    const Summary *checked = suspect->site->scope->file;
    if (!marker || imports_marker(suspect->inquiry, checked, marker))
        return true;
    EACH (used, traced_receiver(suspect)->used) {
        if ((*used)->file != checked && imports_marker(suspect->inquiry, (*used)->file, marker))
            return true;
        checked = (*used)->file;
    }
    return false;
}

static bool is_own_function(const Suspect *suspect) {
    Meanings meanings = resolve_chain(suspect->inquiry, suspect->site->scope, suspect->site->text);
    EACH (meaning, meanings)
        if ((*meaning)->kind == SYMBOL_FUNCTION && !((*meaning)->flags & NODE_ABSTRACT))
            return true;
    return false;
}

// Every alternative of the traced text is on this machine.
static bool is_local(const Suspect *suspect, Str traced) {
    const Symbol *scope = suspect->site->scope;
    Str alternatives = traced, first;
    if (str_starts(traced, STR("(")))
        alternatives = str_slice(traced, 1, phrase_skip(traced, 0) - 1);
    bool some = false;
    do {
        first = alternatives;
        if (!phrase_split(alternatives, STR("|"), &first, &alternatives))
            alternatives = (Str){0};
        bool local = speaks_of(suspect->inquiry, scope, EVIDENCE_LOCAL_MODEL, first);
        if (!local && str_contains(first, STR("(")))
            return false;
        some |= local;
    } while (alternatives.len);
    return some && !speaks_of(suspect->inquiry, scope, EVIDENCE_HOSTED_MODEL, traced);
}

bool serves_local_model(const Inquiry *inquiry, const Symbol *scope) {
    for (const Symbol *outer = scope; outer; outer = outer->parent)
        if (speaks_of(inquiry, scope, EVIDENCE_LOCAL_MODEL, outer->name))
            return true;
    return speaks_of(inquiry, scope, EVIDENCE_LOCAL_MODEL,
                     str_after_last(scope->file->source->relative, '/'));
}

// The number that follows the last mention of an option; false if there is none.
static bool read_option(Suspect *suspect, const Regex *option, int plus, uint32_t *attempts) {
    Str call = traced_call(suspect), value = {0};
    Match match;
    for (Str rest = call;
         regex_find(suspect->inquiry->matcher, option, rest, &match) && match.whole.len;) {
        rest = str_from(rest, (size_t)(match.whole.ptr - rest.ptr) + match.whole.len);
        if (str_starts(rest, STR("=")) || str_starts(rest, STR("(")))
            value = str_from(rest, 1);
    }
    size_t end = 0;
    while (end < value.len && !strchr(",;)}", value.ptr[end]))
        end = phrase_skip(value, end);
    Constant count = constant_in(suspect->inquiry, suspect->site->scope, str_slice(value, 0, end));
    if (value.len)
        *attempts = constant_count(count, plus);
    return value.len > 0;
}

static bool match_sdk(Suspect *suspect, const CallPattern *pattern, Payment *payment) {
    const Inquiry *inquiry = suspect->inquiry;
    if (!found_in(inquiry, pattern->call, suspect->chain) ||
        !is_marked(suspect, pattern->section.marker) ||
        (pattern->receiver &&
         !found_in(inquiry, pattern->receiver, traced_receiver(suspect)->text)) ||
        (pattern->arguments && !found_in(inquiry, pattern->arguments, traced_arguments(suspect))) ||
        (pattern->except && found_in(inquiry, pattern->except, traced_call(suspect))))
        return false;
    // A user may name the company's own gateway, which is in the repository.
    if (pattern->section.built_in &&
        (is_own_function(suspect) || is_local(suspect, traced_receiver(suspect)->text) ||
         is_local(suspect, module_settings(suspect)) ||
         serves_local_model(inquiry, suspect->site->scope)))
        return false;
    *payment = (Payment){.pattern = &pattern->section,
                         .sdk = pattern,
                         .sdk_attempts = pattern->attempts,
                         .raises = !pattern->returns_errors};
    if (!read_option(suspect, pattern->retries_option, 1, &payment->sdk_attempts))
        read_option(suspect, pattern->attempts_option, 0, &payment->sdk_attempts);
    return true;
}

static bool match_any_sdk(Suspect *suspect, Payment *payment) {
    const Inquiry *inquiry = suspect->inquiry;
    const Summary *file = suspect->site->scope->file;
    CallPatterns patterns = patterns_calls(inquiry->program->patterns, file->language->id,
                                           real_name(inquiry->arena, suspect->site));
    if (patterns.len)
        suspect->chain = written_chain(inquiry->arena, file, suspect->site->text);
    EACH (pattern, patterns)
        if (match_sdk(suspect, *pattern, payment))
            return true;
    return false;
}

static bool is_request(const Inquiry *inquiry, const Site *site) {
    const Summary *file = site->scope->file;
    HttpPatterns patterns =
        patterns_http(inquiry->program->patterns, file->language->id, site_name(site));
    EACH (pattern, patterns) {
        if (!found_in(inquiry, (*pattern)->call, written_chain(inquiry->arena, file, site->text)))
            continue;
        Str call = CONCAT(inquiry->arena, site->text, STR("("), site->arguments, STR(")"));
        const Regex *marker = (*pattern)->section.marker;
        if (!found_in(inquiry, (*pattern)->except, call) &&
            (!marker || imports_marker(inquiry, file, marker)))
            return true;
    }
    return false;
}

static bool match_endpoint(Suspect *suspect, Payment *payment);

// A named function within another is only defined by it.
static bool runs_with(const Symbol *scope, const Symbol *function) {
    while (scope != function && scope->parent && !scope->name.len)
        scope = scope->parent;
    return scope == function;
}

static bool leads_to_request(const Inquiry *inquiry, const Site *site, int depth, int *effort) {
    if (site->reference || (*effort)-- <= 0)
        return false;
    Meanings callees = resolve_callees(inquiry, site->scope, site->text);
    // A request that is paid on its own account does not depend on what its caller hands it.
    if (is_request(inquiry, site) && (depth || !callees.len))
        return callees.len ||
               !match_endpoint(&(Suspect){.inquiry = inquiry, .site = site}, &(Payment){0});
    EACH (callee, callees) {
        Sites inside = summary_sites_in((*callee)->file, (*callee)->span);
        EACH (inner, inside)
            if (depth < DEEPEST_SENDER && runs_with(inner->scope, *callee) &&
                leads_to_request(inquiry, inner, depth + 1, effort))
                return true;
    }
    return false;
}

bool sends_request(const Inquiry *inquiry, const Site *site) {
    return leads_to_request(inquiry, site, 0, &(int){MOST_SITES});
}

static bool any_string_matches(const Inquiry *inquiry, const Regex *regex, Str text) {
    for (Str content; regex && phrase_next_string(&text, &content);)
        if (found_in(inquiry, regex, content))
            return true;
    return false;
}

static const EndpointPattern *endpoint_in(Suspect *suspect, Str text) {
    const Inquiry *inquiry = suspect->inquiry;
    EndpointPatterns all =
        patterns_endpoints(inquiry->program->patterns, suspect->site->scope->file->language->id);
    EACH (endpoint, all)
        if (any_string_matches(inquiry, (*endpoint)->url, text) &&
            !any_string_matches(inquiry, (*endpoint)->except, text) &&
            is_marked(suspect, (*endpoint)->section.marker))
            return *endpoint;
    return NULL;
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
    Str names =
        CONCAT(suspect->inquiry->arena, str_after_last(site->scope->file->source->relative, '/'),
               STR(" "), site->text, STR(" "), site->arguments);
    for (const Symbol *outer = site->scope; outer; outer = outer->parent) {
        if (outer->kind == SYMBOL_FUNCTION &&
            speaks_of(suspect->inquiry, outer, EVIDENCE_FREE_ACTION, outer->name))
            return false;
        names = CONCAT(suspect->inquiry->arena, names, STR(" "), outer->name);
    }
    return speaks_of(suspect->inquiry, site->scope, EVIDENCE_PROVIDER_NAME, names);
}

// A request whose URL cannot be traced. It may be set by another statement of the function, or
// come from a setting, in code that is evidently a model's client.
static const EndpointPattern *endpoint_nearby(Suspect *suspect, Str call) {
    const Symbol *scope = suspect->site->scope;
    for (const Symbol *outer = scope; outer->kind == SYMBOL_FUNCTION; outer = outer->parent)
        for (const Value *value = outer->values; value; value = value->next)
            if (value->kind == VALUE_ENDPOINT && value->token < suspect->site->token &&
                url_in(suspect, suspect->site->arguments) != URL_OTHER)
                return endpoint_in(suspect, value->text);
    UrlSign url = url_in(suspect, call);
    if (url == URL_OTHER || !speaks_of(suspect->inquiry, scope, EVIDENCE_HTTP,
                                       CONCAT(suspect->inquiry->arena, suspect->site->text,
                                              STR("("), suspect->site->arguments)))
        return NULL;
    bool for_model = speaks_of(suspect->inquiry, scope, EVIDENCE_MODEL_REQUEST, call);
    for (const Value *result = scope->values; result; result = result->next)
        for_model |= speaks_of(suspect->inquiry, scope, EVIDENCE_MODEL_REQUEST, result->text);
    int in_place = is_named_for_model(suspect) + (scope->file->endpoint.len > 0) +
                   speaks_of(suspect->inquiry, scope, EVIDENCE_CHAT_BODY, call);
    return in_place && in_place + (url == URL_LIKELY) + for_model >= 2
               ? endpoint_in(suspect, UNSEEN_URL)
               : NULL;
}

static bool may_hand_url(const Suspect *suspect) {
    const Site *site = suspect->site;
    return suspect->handed_url ||
           (site->scope->file->endpoint.len &&
            (str_contains(site->arguments, STR("/")) ||
             speaks_of(suspect->inquiry, site->scope, EVIDENCE_REQUEST_PART, site->arguments)));
}

static bool match_endpoint(Suspect *suspect, Payment *payment) {
    const Inquiry *inquiry = suspect->inquiry;
    const Site *site = suspect->site;
    bool direct = is_request(inquiry, site);
    if (!direct && !may_hand_url(suspect))
        return false;
    bool handed = !direct || is_own_function(suspect);
    if (handed && !direct && !is_own_function(suspect))
        return false;
    suspect->is_request = true;
    suspect->arguments = (Str){0};
    Str text = handed ? traced_arguments(suspect) : traced_call(suspect);
    const EndpointPattern *endpoint = endpoint_in(suspect, text);
    if (!endpoint && !handed)
        endpoint = endpoint_nearby(suspect, text);
    if (!endpoint || (handed && !sends_request(inquiry, site)))
        return false;
    bool local = speaks_of(inquiry, site->scope, EVIDENCE_LOCAL_MODEL, text) &&
                 !speaks_of(inquiry, site->scope, EVIDENCE_HOSTED_MODEL, text);
    if (endpoint->section.built_in && (local || serves_local_model(inquiry, suspect->site->scope)))
        return false;
    *payment = (Payment){.pattern = &endpoint->section,
                         .sdk_attempts = endpoint->attempts,
                         .raises = true,
                         .hands_url = handed};
    return true;
}

// `llm(messages)` runs the object's call method.
static bool match_object_call(const Inquiry *inquiry, const Site *site, Payment *payment) {
    const Language *language = site->scope->file->language;
    if (!language->call_method ||
        !speaks_of(inquiry, site->scope, EVIDENCE_MODEL_NAME, site_name(site)))
        return false;
    Meanings object = resolve_chain(inquiry, site->scope, site->text);
    if (!object.len ||
        (object.items[0]->kind != SYMBOL_VARIABLE && object.items[0]->kind != SYMBOL_PARAMETER))
        return false;
    Site call = *site;
    call.text = CONCAT(inquiry->arena, site->text, STR("."), str_of(language->call_method));
    call.name_len = (uint16_t)strlen(language->call_method);
    return match_any_sdk(&(Suspect){.inquiry = inquiry, .site = &call}, payment);
}

static bool match_site(const Inquiry *inquiry, const Site *site, Payment *payment) {
    Suspect suspect = {.inquiry = inquiry, .site = site};
    return match_any_sdk(&suspect, payment) ||
           (!site->reference &&
            (match_endpoint(&suspect, payment) || match_object_call(inquiry, site, payment)));
}

// The call that is handed `reference`, if that makes it paid.
static const Site *match_url_receiver(const Inquiry *inquiry, const Site *reference,
                                      Payment *payment) {
    const Summary *file = reference->scope->file;
    Sites receiver = summary_sites_in(file, (Span){reference->receiver, reference->receiver + 1});
    if (!receiver.len || receiver.items->arguments.len ||
        !speaks_of(inquiry, reference->scope, EVIDENCE_URL_NAME, site_name(reference)))
        return NULL;
    Site call = *receiver.items;
    call.arguments = reference->text;
    return match_endpoint(&(Suspect){.inquiry = inquiry, .site = &call, .handed_url = true},
                          payment)
               ? receiver.items
               : NULL;
}

Payments find_direct_payments(Arena *arena, const Inquiry *inquiry, const Summary *summary) {
    Payments payments = {0};
    EACH (site, summary->sites) {
        Payment payment;
        const Site *paid = match_site(inquiry, site, &payment) ? site
                           : site->receiver ? match_url_receiver(inquiry, site, &payment)
                                            : NULL;
        if (paid && (!payments.len || payments.items[payments.len - 1]->site < paid)) {
            payment.site = paid;
            PUSH(arena, &payments, memcpy(NEW(arena, Payment), &payment, sizeof payment));
        }
    }
    return payments;
}
