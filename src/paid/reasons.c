#include "paid/reasons.h"

#include "facts/flat_parts.h"
#include "paid/requests.h"
#include "patterns/load.h"

static const char *const objections[] = {
    [OBJECTION_CALL] = "`call` does not match the end of the chain",
    [OBJECTION_URL] = "`url` is found in no string of the traced call",
    [OBJECTION_MARKER] =
        "`marker` matches no import of this file, or of one that the receiver comes from",
    [OBJECTION_RECEIVER] = "`receiver` is not found in the traced receiver",
    [OBJECTION_ARGUMENTS] = "`arguments` is not found in the traced arguments",
    [OBJECTION_EXCEPT] = "`except` is found in the call",
    [OBJECTION_OWN_CODE] = "the call runs the repository's own code, which is read instead",
    [OBJECTION_LOCAL_MODEL] = "the model is a local one",
};

Str name_pattern(Arena *arena, const Section *pattern) {
    Str name =
        str_format(arena, "[%s %.*s]", section_kind_name(pattern->kind), STR_ARG(pattern->name));
    return pattern->built_in ? name
                             : str_format(arena, "%s (%.*s:%u)", name.ptr, STR_ARG(pattern->source),
                                          pattern->line);
}

Str where_chain_ends(const Resolver *resolver, const Site *site, const Symbol **callee) {
    Arena *arena = resolver->arena;
    Meanings callees = resolve_callees(resolver, site->scope, site->text);
    *callee = NULL;
    EACH (each, callees)
        if ((*each)->kind == SYMBOL_FUNCTION && (!*callee || (*callee)->flags & NODE_ABSTRACT))
            *callee = *each;
    if (*callee)
        return (*callee)->flags & NODE_ABSTRACT
                   ? STR("it is only declared, and no implementation in sight pays")
                   : STR("it runs code of the repository that reaches no paid call");
    ChainCursor cursor = {.rest = site->text};
    const Symbol *last = NULL;
    while (resolve_next_step(resolver, site->scope, &cursor) && cursor.meanings.len)
        last = cursor.meanings.items[0];
    if (!last)
        return str_format(arena, "`%.*s` is not defined in sight", STR_ARG(cursor.name));
    if (last->kind == SYMBOL_IMPORT)
        return str_format(arena, "it leads to `%.*s`, outside the code that was read",
                          STR_ARG(last->import->module));
    if (cursor.meanings.len)
        return str_format(arena, "what `%.*s` holds is not known", STR_ARG(cursor.name));
    return str_format(
        arena, "the trail ends at `%.*s`, whose `%.*s` is not defined in sight",
        STR_ARG(last->kind == SYMBOL_FILE ? last->file->source->relative : last->name),
        STR_ARG(cursor.name));
}

static Objection objection_to_http(Candidate *candidate, Str chain, const HttpPattern *pattern) {
    const Resolver *resolver = candidate->resolver;
    const Site *site = candidate->site;
    if (!found_in(resolver, pattern->call, chain))
        return OBJECTION_CALL;
    if (found_in(resolver, pattern->except,
                 CONCAT(resolver->arena, site->text, STR("("), site->arguments, STR(")"))))
        return OBJECTION_EXCEPT;
    return is_marked(resolver, site->scope->file, (SymbolList){0}, pattern->section.marker)
               ? OBJECTION_NONE
               : OBJECTION_MARKER;
}

// What to say of a pattern that is not the one that won; NULL for nothing.
static const char *verdict_on(Candidate *candidate, Str chain, const Section *pattern, bool paid) {
    bool is_request = request_pattern(candidate->resolver, candidate->site);
    Objection objection;
    if (pattern->kind == SECTION_CALL)
        objection = objection_to(candidate, chain, (const CallPattern *)pattern);
    else if (pattern->kind == SECTION_HTTP)
        objection = objection_to_http(candidate, chain, (const HttpPattern *)pattern);
    else if (pattern->kind == SECTION_ENDPOINT && is_request)
        objection = objection_to_endpoint(candidate, traced_call(candidate),
                                          (const EndpointPattern *)pattern);
    else
        return NULL;
    // Scores of SDKs share a name such as `create`, and differ by their markers.
    if (pattern->built_in &&
        (paid || (objection != OBJECTION_NONE && objection <= OBJECTION_MARKER)))
        return NULL;
    if (objection != OBJECTION_NONE)
        return objections[objection];
    if (pattern->kind == SECTION_HTTP)
        return "it matches, so the call is paid if an [endpoint] matches too";
    if (paid)
        return "it matches, but another comes first";
    if (pattern->kind == SECTION_ENDPOINT)
        return "it matches, but the model is a local one, or the call runs the repository's own "
               "code";
    return "it matches, but no file that leads here holds its `literal`";
}

static void add_text(Arena *arena, StrList *lines, const char *what, Str text) {
    if (text.len)
        PUSH(arena, lines, str_format(arena, "%s: %.*s", what, STR_ARG(text)));
}

StrList compare_with_patterns(const Resolver *resolver, const Site *site, const Payment *payment) {
    Arena *arena = resolver->arena;
    const Summary *file = site->scope->file;
    const Patterns *patterns = resolver->program->patterns;
    Candidate candidate =
        candidate_of(resolver, site, request_pattern(resolver, site) ? TRACE_SHORT : TRACE_BRIEF);
    Str chain = written_chain(arena, file, site->text);
    StrList lines = {0};
    add_text(arena, &lines, "chain", chain);
    add_text(arena, &lines, "traced receiver", traced_receiver(&candidate)->text);
    add_text(arena, &lines, "traced arguments", traced_arguments(&candidate));
    for (size_t i = 0; i < patterns_section_count(patterns); i++) {
        const Section *pattern = patterns_section(patterns, i);
        bool is_direct = payment && !payment->next;
        if (!(pattern->languages & 1U << file->language->id) ||
            (is_direct && payment->pattern == pattern) || (payment && pattern->built_in))
            continue;
        const char *verdict = verdict_on(&candidate, chain, pattern, is_direct);
        if (verdict)
            PUSH(arena, &lines,
                 str_format(arena, "%s: %s", name_pattern(arena, pattern).ptr, verdict));
    }
    return lines;
}
