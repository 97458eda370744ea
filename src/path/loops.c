#include "path/loops.h"

#include "facts/phrase.h"
#include "names/constant.h"
#include "path/changes.h"

bool header_speaks_of(const WatchedCode *code, const Node *loop, Evidence evidence) {
    return loop->kind == NODE_LOOP &&
           (code_speaks_of(code, evidence, node_text(code, loop, loop->target)) ||
            code_speaks_of(code, evidence, node_text(code, loop, loop->head)));
}

bool counts_items(const WatchedCode *code, Str index, Str bound) {
    if (!code_speaks_of(code, EVIDENCE_SIZE, bound) ||
        code_speaks_of(code, EVIDENCE_DELAY, bound) ||
        code_speaks_of(code, EVIDENCE_ATTEMPT, bound))
        return false;
    return !code_speaks_of(code, EVIDENCE_ATTEMPT, index) ||
           !code_speaks_of(code, EVIDENCE_CREDENTIALS, bound);
}

static Rounds counted(const WatchedCode *code, Str first, Str last, bool inclusive) {
    if (!last.len)
        return (Rounds){.kind = ROUNDS_ENDLESS};
    return (Rounds){ROUNDS_COUNTED, first,
                    inclusive ? CONCAT(code_arena(code), STR("("), last, STR(")+1")) : last};
}

static Rounds range_call(const WatchedCode *code, Str head, Step call) {
    Str arguments = call.arguments, first = phrase_next_item(&arguments);
    Str second = phrase_next_item(&arguments);
    if (code_speaks_of(code, EVIDENCE_RANGE_TO, call.name))
        return counted(code, str_before_last(str_slice(head, 0, head.len - call.groups.len), '.'),
                       first, true);
    bool inclusive = code_speaks_of(code, EVIDENCE_RANGE_INCLUDES_END, call.name);
    Rounds rounds = second.len ? counted(code, first, second, inclusive)
                               : counted(code, STR("0"), first, false);
    // With a step, or in another library's order of arguments, the count is not worked out.
    if (arguments.len || !str_starts(head, call.name))
        rounds.first = (Str){0};
    return rounds;
}

static bool is_slept_on(const WatchedCode *code, const Node *loop) {
    Str items = node_text(code, loop, loop->target);
    Sites sites = summary_sites_in(code->unit->summary, loop->span);
    EACH (site, sites) {
        if (!code_speaks_of(code, EVIDENCE_SLEEP, site->text))
            continue;
        const Node *statement = code->unit->owners[site->token];
        if (phrase_mentions(node_text(code, statement, statement->value),
                            str_after_last(items, ',')))
            return true;
    }
    return false;
}

static Rounds each_rounds(const WatchedCode *code, const Node *loop) {
    Str head = phrase_unwrap(node_text(code, loop, loop->head)), first, last;
    if (phrase_split(head, STR("..="), &first, &last))
        return counted(code, first, last, true);
    if (phrase_split(head, STR(".."), &first, &last) && !str_starts(last, STR(".")))
        return counted(code, first, last, false);
    Step call = phrase_last_step(head);
    Str chain = phrase_bare_chain(code_arena(code), head);
    if (call.called && code_speaks_of(code, EVIDENCE_COUNTS_FOR_EVER, chain))
        return (Rounds){.kind = ROUNDS_ENDLESS};
    if (call.called && code_speaks_of(code, EVIDENCE_RANGE, chain))
        return range_call(code, head, call);
    if (code->unit->summary->language->counts_numbers &&
        constant_nearby(code_inquiry(code), code_view(code, loop), head).kind == CONSTANT_NUMBER)
        return counted(code, STR("0"), head, false);
    Str items = node_text(code, loop, loop->target);
    // A list of waits or of attempts is a count. `for attempt, model in enumerate(models)` is not.
    Str item = str_after_last(items, ',');
    bool of_attempts = code_speaks_of(code, EVIDENCE_ATTEMPT, item) ||
                       code_speaks_of(code, EVIDENCE_DELAY, item) ||
                       (code_speaks_of(code, EVIDENCE_ATTEMPT, head) &&
                        code_speaks_of(code, EVIDENCE_LIMIT, head));
    bool picks_from =
        of_attempts && item.len &&
        str_contains(node_text(code, loop, loop->span), CONCAT(code_arena(code), item, STR(".")));
    return (Rounds){.kind = (of_attempts && !picks_from) || is_slept_on(code, loop) ? ROUNDS_COUNTED
                                                                                    : ROUNDS_ITEMS};
}

Rounds loop_rounds(const WatchedCode *code, const Node *loop) {
    if (loop->loop != LOOP_EACH && loop->loop != LOOP_TIMES)
        return (Rounds){.kind = ROUNDS_CONDITION};
    Rounds rounds = loop->loop == LOOP_EACH
                        ? each_rounds(code, loop)
                        : counted(code, STR("0"), node_text(code, loop, loop->head), false);
    if (counts_items(code, node_text(code, loop, loop->target), rounds.end))
        rounds.kind = ROUNDS_ITEMS;
    return rounds;
}

Str loop_first_value(const WatchedCode *code, const Node *loop, Str name) {
    if (loop->kind != NODE_LOOP)
        return (Str){0};
    if (loop->loop == LOOP_EACH || loop->loop == LOOP_TIMES) {
        bool counts =
            str_eq(name, ROUND_COUNTER) || str_eq(name, node_text(code, loop, loop->target));
        return counts ? loop_rounds(code, loop).first : (Str){0};
    }
    Changes changes = clause_changes(code, node_text(code, loop, loop->value));
    EACH (change, changes)
        if (str_eq(change->name, name))
            return change->value;
    return (Str){0};
}
