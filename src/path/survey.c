#include "path/survey.h"

#include "base/ascii.h"

enum { MOST_SLOTS = 256, MOST_PASSES = 32, DEEPEST_FLAG = 2 /* helpers */ };

enum {
    FORWARD = TRAIT_ANSWER | TRAIT_VERDICT | TRAIT_COUNTS | TRAIT_STATE | TRAIT_RULING,
    BACKWARD = TRAIT_REQUESTED | TRAIT_INDEX | TRAIT_WAITED | TRAIT_LIMIT | TRAIT_STEERS,
};

const Variable *holder_of(const Variable *variable) {
    if (variable->stores)
        return variable;
    bool is_item = variable->owner && variable->owner->name.len && variable->name.len &&
                   is_digit(variable->name.ptr[0]);
    if ((variable->is_size || is_item) && variable->owner->stores)
        return variable->owner;
    while (variable && !variable->replaced)
        variable = variable->owner;
    return variable;
}

static uint16_t *traits_of(const Survey *survey, const Variable *variable) {
    return &survey->variables[variable->index].traits;
}

static unsigned traits_read(const Survey *survey, const Variable *variable) {
    const Variable *holder = holder_of(variable);
    unsigned traits =
        *traits_of(survey, variable) | (holder ? *traits_of(survey, holder) & FORWARD : 0);
    if (variable->owner && !(traits & TRAIT_COUNTS))
        traits |= *traits_of(survey, variable->owner) & TRAIT_ANSWER;
    return traits;
}

bool variable_has(const Survey *survey, const Variable *variable, unsigned traits) {
    return traits_read(survey, variable) & traits;
}

static unsigned term_traits(const Survey *survey, const Term *term) {
    if (!term)
        return 0;
    unsigned traits = term_traits(survey, term->left) | term_traits(survey, term->right);
    // An item of a list that grows, or a text that is made of it, is no count.
    if (term->kind == TERM_ITEM || (term->kind == TERM_UNKNOWN && term->right))
        traits &= ~(unsigned)TRAIT_STATE;
    if (term->origins & (FROM_LIMIT | FROM_TIMER) || term->kind == TERM_ELAPSED)
        traits |= TRAIT_STATE;
    return traits | (term->origins & FROM_ANSWER ? TRAIT_ANSWER : 0) |
           (term->variable ? traits_read(survey, term->variable) : 0);
}

bool term_has(const Survey *survey, const Term *term, unsigned traits) {
    return term_traits(survey, term) & traits;
}

// These return whether anything was new.

static bool give(const Survey *survey, const Variable *variable, unsigned traits) {
    uint16_t *known = traits_of(survey, variable), before = *known;
    *known |= (uint16_t)traits;
    return *known != before;
}

static bool give_fields(const Survey *survey, const Variable *object) {
    bool grew = false;
    for (const Variable *field = object->fields; field; field = field->sibling)
        if (give(survey, field, TRAIT_REQUESTED))
            grew = true, give_fields(survey, field);
    return grew;
}

static bool give_operands(const Survey *survey, const Term *term, unsigned traits) {
    if (!term || !traits)
        return false;
    bool grew = false;
    if (term->variable) {
        const Variable *variable = term->variable, *holder = holder_of(variable);
        if (give(survey, variable, traits))
            grew = true,
            give_operands(survey, variable->first_value, traits & ~(unsigned)TRAIT_STEERS);
        grew |= holder && give(survey, holder, traits);
        grew |= traits & TRAIT_REQUESTED && give_fields(survey, variable);
    }
    if (term->kind == TERM_ITEM && term->left->variable && term->left->variable->owner)
        grew |= give(survey, term->left->variable->owner, traits & TRAIT_WAITED);
    bool picks = term->kind == TERM_ITEM && traits & TRAIT_REQUESTED;
    grew |= give_operands(survey, term->left, traits);
    // What an object is made of does not change how large it is, or how long a wait.
    if (term->kind == TERM_OBJECT)
        traits &= ~(unsigned)(TRAIT_STEERS | TRAIT_LIMIT);
    return give_operands(survey, term->right, picks ? traits | TRAIT_INDEX : traits) || grew;
}

static bool is_consulted(const Activation *activation) {
    return activation->is_helper || activation->outer_target;
}

static bool outlasts_helper(const Variable *variable) {
    while (variable->owner)
        variable = variable->owner;

    return variable->file || variable->first_value ||
           (!is_consulted(variable->activation) && variable->name.len) || variable->captured;
}

static bool is_literal(const Term *term) {
    return term->kind == TERM_NUMBER || term->kind == TERM_NULL;
}

// A helper that tests no state does the same in every round. Which way it goes is then not
// followed, and that keeps the paths few.
static bool note_state_test(Survey *survey, const Action *branch) {
    const Condition *condition = branch->condition;
    bool grew = false,
         compares = condition->relation == RELATION_LESS || condition->relation == RELATION_EQUAL;
    // A flag deep down is a cache or a connection, and no limit.
    unsigned counts = TRAIT_COUNTS | TRAIT_RULING;
    bool is_far_flag = !compares && branch->activation->depth > DEEPEST_FLAG &&
                       !term_has(survey, condition->left, counts);
    if (condition->relation > RELATION_LESS || condition->ends_inner_loop || is_far_flag ||
        !(term_has(survey, condition->left, TRAIT_STATE) ||
          term_has(survey, condition->right, TRAIT_STATE)))
        return false;
    for (const Activation *helper = branch->activation; helper && is_consulted(helper);
         helper = helper->caller)
        *map_slot(survey->graph->arena, &survey->stateful, helper, 0) = survey;
    bool of_count = term_has(survey, condition->left, TRAIT_COUNTS) ||
                    term_has(survey, condition->right, TRAIT_COUNTS);
    if (compares && of_count && branch->activation->result && !branch->activation->outer_target &&
        (branch->activation->is_helper || !branch->activation->symbol))
        grew = give(survey, branch->activation->result, TRAIT_RULING);
    return grew;
}

static bool flow_forward(Survey *survey, const Action *action) {
    if (action->kind == ACTION_BRANCH)
        return note_state_test(survey, action);
    if (action->kind != ACTION_STORE)
        return false;
    const Variable *variable = action->variable;
    unsigned traits = term_traits(survey, action->term) & FORWARD;
    if (variable->is_answer)
        traits |= TRAIT_ANSWER;
    const Variable *whole =
        variable->owner && !variable->owner->name.len ? variable->owner : variable;
    if (term_has(survey, whole->chosen_by, TRAIT_ANSWER | TRAIT_VERDICT))
        traits |= TRAIT_VERDICT;
    const Term *term = action->term;
    bool adds = (term->kind == TERM_SUM || term->kind == TERM_DIFFERENCE) &&
                term->right->kind == TERM_NUMBER && term->left->variable &&
                term->left->variable->stores;
    traits |= adds ? TRAIT_COUNTS : 0;
    bool is_count = traits & TRAIT_COUNTS && term->kind != TERM_UNKNOWN &&
                    term->kind != TERM_ITEM && term->kind != TERM_OBJECT;
    if ((action->keeps_fields || is_literal(term) || is_count) && outlasts_helper(variable))
        traits |= TRAIT_STATE;
    if (term_has(survey, whole->chosen_by, TRAIT_RULING))
        traits |= TRAIT_RULING;
    if (!variable->name.len && term_has(survey, variable->chosen_by, TRAIT_STATE) &&
        !variable->activation->symbol)
        traits |= TRAIT_STATE;
    if (action->keeps_fields)
        traits |= TRAIT_STEPPED | TRAIT_COUNTS;
    return give(survey, variable, traits);
}

static bool flow_backward(const Survey *survey, const Action *action) {
    unsigned traits = action->variable ? *traits_of(survey, action->variable) : 0;
    const Condition *condition = action->condition;
    switch (action->kind) {
    case ACTION_STORE:
        return give_operands(survey, action->term, (traits & BACKWARD) | TRAIT_READ);
    case ACTION_USE:
        return give_operands(survey, action->term, traits & TRAIT_REQUESTED);
    case ACTION_REQUEST:
        return give_operands(survey, action->term, TRAIT_REQUESTED | TRAIT_READ);
    case ACTION_WAIT:
        return give_operands(survey, action->term, TRAIT_WAITED | TRAIT_READ);
    case ACTION_BRANCH: {
        bool grew = false;
        bool orders = condition->relation == RELATION_LESS || condition->relation == RELATION_EQUAL;
        for (int side = 0; side < 2; side++) {
            const Term *other = side ? condition->left : condition->right;
            bool is_limit = orders && term_has(survey, other, TRAIT_COUNTS | TRAIT_STATE) &&
                            !term_has(survey, other, TRAIT_ANSWER);
            grew |= give_operands(survey, side ? condition->right : condition->left,
                                  TRAIT_READ | (is_limit ? TRAIT_LIMIT : 0));
        }
        return grew;
    }
    default:
        return false;
    }
}

static void settle(Survey *survey, bool backward) {
    const Graph *graph = survey->graph;
    int passes = 0;
    for (bool grew = true; grew && passes < MOST_PASSES; passes++) {
        grew = false;
        for (size_t i = 0; i < graph->actions.len; i++)
            grew |= backward
                        ? flow_backward(survey, &graph->actions.items[graph->actions.len - 1 - i])
                        : flow_forward(survey, &graph->actions.items[i]);
    }
}

static bool is_inert(const Survey *survey, const Action *action) {
    const Variable *variable = action->variable;
    // An item that keeps a count of its own may be dropped in the end.
    for (const Variable *field = action->marks == MARK_PUT_BACK && variable ? variable->fields
                                                                            : NULL;
         field; field = field->sibling)
        if (field->stores || code_speaks_of(survey->graph->code, EVIDENCE_ATTEMPT, field->name))
            return true;
    if (action->kind == ACTION_MARK && variable)
        return !variable_has(survey, variable, TRAIT_REQUESTED) ||
               variable_has(survey, variable, TRAIT_WAITED) ||
               variable_has(survey, variable, TRAIT_ANSWER) != action->of_answer;
    return (action->kind == ACTION_MAY_THROW || action->kind == ACTION_GIVE_UP ||
            action->kind == ACTION_IF_FAILED) &&
           !term_has(survey, action->term, TRAIT_ANSWER);
}

// Which actions a branch must decide on to matter.
typedef enum { MATTER_OWN_ENDS, MATTER_ALL_ENDS, MATTER_WAITS } Matter;

static bool matters(const Survey *survey, size_t index, Matter matter) {
    const Action *action = &survey->graph->actions.items[index];
    switch (action->kind) {
    case ACTION_STORE:
        if (matter == MATTER_WAITS)
            return variable_has(survey, action->variable, TRAIT_WAITED);
        if (matter == MATTER_OWN_ENDS && !is_literal(action->term) &&
            !(action->keeps_fields && action->term->right && is_literal(action->term->right)) &&
            action->variable->name.len)
            return false;
        return variable_has(survey, action->variable, TRAIT_STEERS) &&
               (!term_has(survey, action->term, TRAIT_ANSWER) ||
                (action->activation->symbol && matter == MATTER_ALL_ENDS));
    case ACTION_WAIT:
        return matter == MATTER_WAITS;
    case ACTION_MARK:
        return !survey->actions[index].inert && action->marks > MARK_PROGRESS;
    case ACTION_FAIL:
        return !action->activation->symbol;
    default:
        return action->kind == ACTION_REQUEST || action->kind >= ACTION_AGAIN;
    }
}

// Works out for each action the next one that matters. A branch matters if that differs between its
// sides. Returns whether more variables were found to steer.
static bool find_branches(const Survey *survey, Matter matter, uint32_t *next) {
    const Graph *graph = survey->graph;
    bool grew = false;
    for (uint32_t at = (uint32_t)graph->actions.len; at-- > 0;) {
        const Action *action = &graph->actions.items[at];
        uint32_t taken = action->to ? next[label_index(graph, action->to)] : 0;
        if (action->kind == ACTION_GIVE_UP && matter == MATTER_OWN_ENDS) {
            next[at] = next[label_index(graph, action->activation->returned)];
        } else if (action->kind == ACTION_JUMP) {
            next[at] = taken;
        } else if (action->kind != ACTION_BRANCH) {
            next[at] = matters(survey, at, matter) ? at : next[at + 1];
        } else if (taken == next[label_index(graph, action->otherwise)]) {
            next[at] = taken;
        } else if (matter == MATTER_WAITS) {
            next[at] = at;
            survey->actions[at].guards_wait = true;
        } else if (is_consulted(action->activation) &&
                   !map_get(&survey->stateful, action->activation, 0)) {
            uint32_t other = next[label_index(graph, action->otherwise)];
            next[at] = taken < other ? taken : other;
            survey->actions[at].sorts |= matter == MATTER_OWN_ENDS;
        } else {
            next[at] = at;
            survey->actions[at].has_say = true;
            survey->actions[at].sorts |= matter == MATTER_OWN_ENDS;
            grew |= give_operands(survey, action->condition->left, TRAIT_STEERS);
            grew |= give_operands(survey, action->condition->right, TRAIT_STEERS);
        }
    }
    return grew;
}

static bool sounds_like(const Action *action, Evidence evidence, const Expr *expr) {
    return code_speaks_of(&action->activation->code, evidence,
                          activation_text(action->activation, action->node, expr));
}

// `i < items.length`, unless the items are waits, or ways to send the same request.
static bool counts_items(const Survey *survey, const Action *action) {
    const Condition *condition = action->condition;
    const Expr *bound = condition->right_source ? condition->right_source : condition->source;
    const Variable *end = condition->right ? condition->right->variable : NULL;
    const Term *size = end && end->first_value ? end->first_value->left : condition->right;
    const Variable *items = size ? size->variable : NULL;
    if (condition->relation != RELATION_LESS || !condition->left->variable ||
        (end && holder_of(end)) || !sounds_like(action, EVIDENCE_SIZE, bound) ||
        (items && variable_has(survey, items->is_size ? items->owner : items, TRAIT_WAITED)) ||
        sounds_like(action, EVIDENCE_DELAY, bound) || sounds_like(action, EVIDENCE_ATTEMPT, bound))
        return false;
    return !sounds_like(action, EVIDENCE_CREDENTIALS, bound) ||
           !(code_header_speaks_of(survey->graph->code, action->node, EVIDENCE_ATTEMPT) ||
             sounds_like(action, EVIDENCE_ATTEMPT, condition->left_source));
}

static void find_cursors(const Survey *survey) {
    const Graph *graph = survey->graph;
    bool of_attempts = code_header_speaks_of(graph->code, graph->construct, EVIDENCE_ATTEMPT);
    EACH (each, graph->variables) {
        const Variable *variable = *each;
        unsigned traits = *traits_of(survey, variable);
        if (traits & TRAIT_INDEX && traits & TRAIT_STEPPED &&
            !(variable == graph->rounds.item && of_attempts && !graph->rounds.of_unknown) &&
            !code_speaks_of(graph->code, EVIDENCE_ATTEMPT, variable->name))
            give(survey, variable, TRAIT_CURSOR | TRAIT_STEERS);
    }
    EACH (action, graph->actions)
        if (action->kind == ACTION_BRANCH && !action->activation->symbol &&
            term_has(survey, action->condition->left, TRAIT_STEPPED) &&
            counts_items(survey, action))
            give(survey, action->condition->left->variable, TRAIT_CURSOR);
}

static bool is_chosen_by_count(const Survey *survey, Choice choice) {
    const Action *action = &survey->graph->actions.items[choice.first_branch];
    for (; action->kind != ACTION_BRANCH && action->kind != ACTION_STOP; action++) {
    }
    return action->condition && (term_has(survey, action->condition->left, TRAIT_COUNTS) ||
                                 term_has(survey, action->condition->right, TRAIT_COUNTS));
}

static bool is_same_number(const Term *a, const Term *b) {
    return a->kind == b->kind && a->number == b->number && a->variable == b->variable && !a->left;
}

// `1 if attempt < 2 else 10`, in any of its spellings.
static void find_varying_waits(const Survey *survey) {
    const Action *previous = NULL;
    EACH (action, survey->graph->actions) {
        bool is_length = action->kind == ACTION_STORE && action->term->kind != TERM_NULL &&
                         variable_has(survey, action->variable, TRAIT_WAITED);
        if (action->kind != ACTION_WAIT && !is_length)
            continue;
        bool returns = action->node->kind == NODE_RETURN && action->activation->symbol;
        bool pairs = previous && previous->variable == action->variable && previous->choice.node &&
                     !is_same_number(previous->term, action->term) &&
                     (returns || (previous->choice.first_branch == action->choice.first_branch &&
                                  previous->choice.arm != action->choice.arm));
        survey->actions[action - survey->graph->actions.items].varies =
            pairs && is_chosen_by_count(survey, previous->choice);
        if (action->kind == ACTION_WAIT || !action->variable->declaration ||
            action->variable->declaration->node->kind != NODE_PARAMETER)
            previous = action;
    }
}

// Whether every round sends just what the first did, as far as the code shows all that goes into
// it.
static bool sends_the_same(const Survey *survey) {
    uint32_t request = 0;
    EACH (action, survey->graph->actions) {
        bool changes =
            action->kind == ACTION_USE ||
            (action->kind == ACTION_STORE &&
             (action->keeps_fields || term_has(survey, action->term, TRAIT_ANSWER | TRAIT_COUNTS)));
        if ((changes && variable_has(survey, action->variable, TRAIT_REQUESTED)) ||
            (action->kind == ACTION_REQUEST &&
             (action->is_unread || (request && request != action->token))))
            return false;
        request = action->kind == ACTION_REQUEST ? action->token : request;
    }
    return true;
}

static void give_slots(Survey *survey, unsigned trait) {
    EACH (variable, survey->graph->variables) {
        VariableFacts *facts = &survey->variables[(*variable)->index];
        if (!(*variable)->stores || !(facts->traits & trait) || facts->slot != NO_SLOT)
            continue;
        if (survey->slots.len == MOST_SLOTS) {
            survey->too_many |= trait == TRAIT_STEERS;
            return;
        }
        facts->slot = (uint16_t)survey->slots.len;
        PUSH(survey->graph->arena, &survey->slots, *variable);
    }
}

static void note_reads(const Survey *survey, const Term *term, bool *live) {
    if (!term)
        return;
    const Variable *holder = term->variable ? holder_of(term->variable) : NULL;
    if (holder && survey->variables[holder->index].slot != NO_SLOT)
        live[survey->variables[holder->index].slot] = true;
    note_reads(survey, term->left, live);
    note_reads(survey, term->right, live);
}

static void update_live(const Survey *survey, size_t at) {
    const Graph *graph = survey->graph;
    const Action *action = &graph->actions.items[at];
    size_t count = survey->slots.len;
    bool *live = survey->live + at * count;
    bool goes_on =
        action->kind != ACTION_JUMP && action->kind != ACTION_BRANCH && action->kind < ACTION_AGAIN;
    const size_t successors[] = {
        goes_on                        ? at + 1
        : action->kind == ACTION_AGAIN ? 0
                                       : SIZE_MAX,
        action->to && action->kind != ACTION_INNER_LOOP ? label_index(graph, action->to) : SIZE_MAX,
        action->otherwise ? label_index(graph, action->otherwise) : SIZE_MAX};
    for (size_t i = 0; i < COUNT_OF(successors); i++)
        for (size_t slot = 0; successors[i] != SIZE_MAX && slot < count; slot++)
            live[slot] |= survey->live[successors[i] * count + slot];
    if (action->kind == ACTION_STORE) {
        uint16_t own = survey->variables[action->variable->index].slot;
        for (size_t slot = 0; !action->keeps_fields && action->variable->fields && slot < count;
             slot++)
            live[slot] &= !lies_within(survey->slots.items[slot], action->variable);
        if (own != NO_SLOT) {
            live[own] = false;
            note_reads(survey, action->term, live);
        }
    } else if (action->kind == ACTION_WAIT) {
        note_reads(survey, action->term, live);
    } else if (action->kind == ACTION_BRANCH && survey->actions[at].has_say) {
        note_reads(survey, action->condition->left, live);
        note_reads(survey, action->condition->right, live);
    }
}

Survey survey_graph(const Graph *graph) {
    Arena *arena = graph->arena;
    size_t count = graph->actions.len;
    Survey survey = {.graph = graph,
                     .variables = NEW_ARRAY(arena, VariableFacts, graph->variables.len),
                     .actions = NEW_ARRAY(arena, ActionFacts, count)};
    for (size_t i = 0; i < graph->variables.len; i++)
        survey.variables[i].slot = NO_SLOT;
    EACH (action, graph->actions)
        if (action->kind == ACTION_STORE) {
            VariableFacts *facts = &survey.variables[action->variable->index];
            bool is_null = action->term->kind == TERM_NULL;
            facts->values += !is_null;
            facts->stored = is_null && facts->stored ? facts->stored : action->term;
        }
    give(&survey, graph->clock, TRAIT_STATE);
    EACH (variable, graph->variables) // a count that unseen code keeps
        if (!(*variable)->stores && (*variable)->owner &&
            code_speaks_of(graph->code, EVIDENCE_ATTEMPT, (*variable)->name))
            give(&survey, *variable, TRAIT_STATE);
    settle(&survey, false);
    settle(&survey, true);
    for (size_t i = 0; i < count; i++)
        survey.actions[i].inert = is_inert(&survey, &graph->actions.items[i]);
    survey.same_request = sends_the_same(&survey);
    find_cursors(&survey);
    find_varying_waits(&survey);
    uint32_t *next = NEW_ARRAY(arena, uint32_t, count + 1);
    for (Matter matter = MATTER_OWN_ENDS; matter <= MATTER_WAITS; matter++)
        for (int pass = 0; find_branches(&survey, matter, next) && pass < MOST_PASSES; pass++)
            settle(&survey, true);
    settle(&survey, true);
    give_slots(&survey, TRAIT_STEERS);
    survey.steering = survey.slots.len;
    give_slots(&survey, TRAIT_WAITED);
    // Twice, since what the start reads is live at the end.
    survey.live = NEW_ARRAY(arena, bool, count *survey.slots.len);
    for (size_t at = 2 * count; at-- > 0;)
        update_live(&survey, at % count);
    return survey;
}
