#include "judge/blind.h"

#include "facts/call.h"
#include "facts/flat.h"
#include "facts/flat_parts.h"
#include "judge/judge.h"
#include "judge/library.h"
#include "judge/lookalikes.h"

typedef struct {
    Arena *arena;
    WatchedCode code;
    Constructs known; // around the paid calls
    BlindSpots spots;
} Finder;

// A construct gets one blind spot, and none if it is seen to retry some paid call.
static bool is_accounted_for(const Finder *finder, const Construct *construct) {
    EACH (retry, finder->known.retries)
        if (retry->anchor == construct->anchor)
            return true;
    Place at = unit_place(finder->code.unit, construct->anchor);
    EACH (spot, finder->spots)
        if (spot->construct.line == at.line && spot->construct.column == at.column)
            return true;
    return false;
}

static void add(Finder *finder, const Construct *construct, Span span, BlindSpot spot) {
    const Unit *unit = finder->code.unit;
    if (is_accounted_for(finder, construct))
        return;
    spot.form = construct->form;
    spot.construct = unit_place(unit, construct->anchor);
    spot.at = construct->form == FORM_WRAPPER ? spot.construct : unit_place(unit, construct->call);
    spot.lines = unit_extent(unit, span);
    spot.content = unit_content_hash(code_arena(&finder->code), unit, span);
    spot.chain = chain_of(finder->arena, finder->code.judge, construct->targets.items[0].payment);
    PUSH(finder->arena, &finder->spots, spot);
}

static const Node *node_starting(const Unit *unit, const Construct *construct, NodeKind kind) {
    const Node *node = unit->owners[construct->call];
    while (node && (node->kind != kind ||
                    (kind == NODE_LOOP ? node->span.first != construct->anchor : !node->name)))
        node = node->parent;
    return node;
}

static bool counts_attempts(const WatchedCode *code, const Node *node) {
    if (node->kind == NODE_LOOP)
        return code_header_speaks_of(code, node, EVIDENCE_ATTEMPT) &&
               !code_header_speaks_of(code, node, EVIDENCE_MODEL_CHOICE);
    for (const Symbol *parameter = unit_scope(code->unit, node)->parameter; parameter;
         parameter = parameter->parameter)
        if (code_speaks_of(code, EVIDENCE_ATTEMPT, parameter->name))
            return true;
    return false;
}

static bool holds_retry(const Finder *finder, Span span) {
    EACH (retry, finder->known.retries)
        if (span_holds(span, retry->call))
            return true;
    return false;
}

static void doubt_written(Finder *finder, const Construct *construct) {
    const Node *node = node_starting(finder->code.unit, construct,
                                     construct->form == FORM_LOOP ? NODE_LOOP : NODE_FUNCTION);
    if (node && !span_holds(node->head, construct->call) &&
        (construct->undecided || (counts_attempts(&finder->code, node) &&
                                  (node->kind == NODE_LOOP || !holds_retry(finder, node->span)))))
        add(finder, construct, node->span,
            (BlindSpot){.kind = BLIND_TO_PATH,
                        .reason = construct->undecided ? construct->reason : NULL});
}

// Its policy was read, and turns the retries off.
static bool is_known_decorator(const WatchedCode *code, Str name) {
    RetryPatterns all = libraries_with(code, USE_DECORATOR);
    EACH (library, all)
        if (found_in(code_resolver(code), (*library)->uses[USE_DECORATOR], name) &&
            is_marked(code_resolver(code), code->unit->summary, (SymbolList){0},
                      (*library)->section.marker))
            return true;
    return false;
}

static void doubt_helper(Finder *finder, const Construct *construct) {
    const Unit *unit = finder->code.unit;
    Str name = chain_at(finder->arena, unit, construct->anchor);
    if (!construct->undecided || !code_speaks_of(&finder->code, EVIDENCE_RETRY_HELPER, name) ||
        (construct->form == FORM_DECORATOR && is_known_decorator(&finder->code, name)))
        return;
    const Node *function =
        construct->form == FORM_DECORATOR ? node_starting(unit, construct, NODE_FUNCTION) : NULL;
    Span span = {construct->anchor,
                 function ? function->span.end : call_chain_end(unit->tokens, construct->anchor)};
    add(finder, construct, span, (BlindSpot){.kind = BLIND_TO_POLICY, .helper = name});
}

BlindSpots find_blind_spots(Arena *arena, Judge *judge, const Summary *summary, Payments payments,
                            Constructs constructs) {
    Payments lookalikes = find_lookalikes(judge, summary, payments);
    const Unit *unit =
        lookalikes.len || constructs.passed_over.len ? unit_of(judge, summary) : NULL;
    if (!unit)
        return (BlindSpots){0};
    Finder finder = {arena,
                     {judge, unit, targets_of(&judge->resolver, unit, lookalikes), NULL},
                     constructs,
                     {0}};
    EACH (construct, constructs.passed_over) {
        if (construct->form == FORM_LOOP || construct->form == FORM_RECURSION)
            doubt_written(&finder, construct);
        else
            doubt_helper(&finder, construct);
    }
    bool gave_up = judge->gave_up; // no limit is worth naming in code that may cost nothing
    Constructs around = find_constructs(&finder.code);
    judge->gave_up = gave_up;
    EACH (retry, around.retries)
        add(&finder, retry, retry->span, (BlindSpot){.kind = BLIND_TO_CALL});
    return finder.spots;
}
