#include "path/loops.h"

#include "facts/phrase.h"
#include "names/constant.h"
#include "path/changes.h"

bool header_speaks_of(const Scene *scene, const Node *loop, Evidence evidence) {
    return loop->kind == NODE_LOOP &&
           (scene_speaks_of(scene, evidence, node_text(scene, loop, loop->target)) ||
            scene_speaks_of(scene, evidence, node_text(scene, loop, loop->head)));
}

bool counts_items(const Scene *scene, Str index, Str bound) {
    if (!scene_speaks_of(scene, EVIDENCE_SIZE, bound) ||
        scene_speaks_of(scene, EVIDENCE_DELAY, bound) ||
        scene_speaks_of(scene, EVIDENCE_ATTEMPT, bound))
        return false;
    return !scene_speaks_of(scene, EVIDENCE_ATTEMPT, index) ||
           !scene_speaks_of(scene, EVIDENCE_CREDENTIALS, bound);
}

static Rounds counted(const Scene *scene, Str first, Str last, bool inclusive) {
    if (!last.len)
        return (Rounds){.kind = ROUNDS_ENDLESS};
    return (Rounds){ROUNDS_COUNTED, first,
                    inclusive ? CONCAT(scene_arena(scene), STR("("), last, STR(")+1")) : last};
}

static Rounds range_call(const Scene *scene, Str head, Step call) {
    Str arguments = call.arguments, first = phrase_next_item(&arguments);
    Str second = phrase_next_item(&arguments);
    if (scene_speaks_of(scene, EVIDENCE_RANGE_TO, call.name))
        return counted(scene, str_before_last(str_slice(head, 0, head.len - call.groups.len), '.'),
                       first, true);
    bool inclusive = scene_speaks_of(scene, EVIDENCE_RANGE_INCLUDES_END, call.name);
    Rounds rounds = second.len ? counted(scene, first, second, inclusive)
                               : counted(scene, STR("0"), first, false);
    // With a step, or in another library's order of arguments, the count is not worked out.
    if (arguments.len || !str_starts(head, call.name))
        rounds.first = (Str){0};
    return rounds;
}

static bool is_slept_on(const Scene *scene, const Node *loop) {
    Str items = node_text(scene, loop, loop->target);
    Sites sites = summary_sites_in(scene->unit->summary, loop->span);
    EACH (site, sites) {
        if (!scene_speaks_of(scene, EVIDENCE_SLEEP, site->text))
            continue;
        const Node *statement = scene->unit->owners[site->token];
        if (phrase_mentions(node_text(scene, statement, statement->value),
                            str_after_last(items, ',')))
            return true;
    }
    return false;
}

static Rounds each_rounds(const Scene *scene, const Node *loop) {
    Str head = phrase_unwrap(node_text(scene, loop, loop->head)), first, last;
    if (phrase_split(head, STR("..="), &first, &last))
        return counted(scene, first, last, true);
    if (phrase_split(head, STR(".."), &first, &last) && !str_starts(last, STR(".")))
        return counted(scene, first, last, false);
    Step call = phrase_last_step(head);
    Str chain = phrase_bare_chain(scene_arena(scene), head);
    if (call.called && scene_speaks_of(scene, EVIDENCE_COUNTS_FOR_EVER, chain))
        return (Rounds){.kind = ROUNDS_ENDLESS};
    if (call.called && scene_speaks_of(scene, EVIDENCE_RANGE, chain))
        return range_call(scene, head, call);
    if (scene->unit->summary->language->counts_numbers &&
        constant_nearby(scene_inquiry(scene), scene_view(scene, loop), head).kind ==
            CONSTANT_NUMBER)
        return counted(scene, STR("0"), head, false);
    Str items = node_text(scene, loop, loop->target);
    // A list of waits or of attempts is a count. `for attempt, model in enumerate(models)` is not.
    Str item = str_after_last(items, ',');
    bool of_attempts = scene_speaks_of(scene, EVIDENCE_ATTEMPT, item) ||
                       scene_speaks_of(scene, EVIDENCE_DELAY, item) ||
                       (scene_speaks_of(scene, EVIDENCE_ATTEMPT, head) &&
                        scene_speaks_of(scene, EVIDENCE_LIMIT, head));
    bool picks_from = of_attempts && item.len &&
                      str_contains(node_text(scene, loop, loop->span),
                                   CONCAT(scene_arena(scene), item, STR(".")));
    return (Rounds){.kind = (of_attempts && !picks_from) || is_slept_on(scene, loop)
                                ? ROUNDS_COUNTED
                                : ROUNDS_ITEMS};
}

Rounds loop_rounds(const Scene *scene, const Node *loop) {
    if (loop->loop != LOOP_EACH && loop->loop != LOOP_TIMES)
        return (Rounds){.kind = ROUNDS_CONDITION};
    Rounds rounds = loop->loop == LOOP_EACH
                        ? each_rounds(scene, loop)
                        : counted(scene, STR("0"), node_text(scene, loop, loop->head), false);
    if (counts_items(scene, node_text(scene, loop, loop->target), rounds.end))
        rounds.kind = ROUNDS_ITEMS;
    return rounds;
}

Str loop_first_value(const Scene *scene, const Node *loop, Str name) {
    if (loop->kind != NODE_LOOP)
        return (Str){0};
    if (loop->loop == LOOP_EACH || loop->loop == LOOP_TIMES) {
        bool counts =
            str_eq(name, ROUND_COUNTER) || str_eq(name, node_text(scene, loop, loop->target));
        return counts ? loop_rounds(scene, loop).first : (Str){0};
    }
    Changes changes = clause_changes(scene, node_text(scene, loop, loop->value));
    EACH (change, changes)
        if (str_eq(change->name, name))
            return change->value;
    return (Str){0};
}
