// The repository's own functions and lambdas, written out where they are called.
#include "flow/reader.h"

#include "code/callers.h"
#include "facts/call.h"
#include "facts/phrase.h"

// A helper that is longer or lies deeper is taken at its name, like unseen code.
enum {
    DEEPEST = 8,
    DEEPEST_PAID = 4,
    // In tokens.
    LONGEST_HELPER = 1500,
    LONGEST_PAID_HELPER = 300,
    LONGEST_NESTED = 400, // one that another helper calls
    ALL_NESTED = 1200,    // all those below one call of the construct
    LONGEST_PREDICATE = 80,
};

// It has no body, or one that only throws until an heir replaces it.
static bool is_placeholder(const Reader *reader, const Symbol *function, size_t namesakes) {
    if (!function->last_throw || function->parent->kind != SYMBOL_CLASS)
        return function->flags & NODE_ABSTRACT ||
               (namesakes > 1 && function->provides &&
                !summary_sites_in(function->file, function->span).len);
    const Unit *unit = unit_lexed(reader->activation->code.judge, function->file);
    uint32_t thrown = function->last_throw + 1;
    thrown += unit && unit->tokens->items[thrown].kind == TOKEN_NEW;
    return !unit || (namesakes > 1 && !function->values) ||
           sounds_like(reader, EVIDENCE_UNIMPLEMENTED, token_text(unit->tokens, thrown));
}

// Whether an overload has as many parameters as the call has arguments.
static bool takes_arguments(const Reader *reader, const Symbol *function, const Site *site) {
    const Tokens *tokens = reader->activation->code.unit->tokens;
    Span arguments = call_arguments(tokens, call_parenthesis(tokens, site->token));
    const Symbol *parameter = function->parameter;
    for (uint32_t at = arguments.first; at < arguments.end; at = token_after(tokens, at)) {
        if (at > arguments.first && tokens->items[at - 1].kind != TOKEN_COMMA)
            continue;
        if (!parameter)
            return false;
        parameter = parameter->parameter;
    }
    return !parameter;
}

static const Symbol *declared_around(const Symbol *scope, Str name) {
    const Symbol *named = NULL;
    for (; scope && !named; scope = scope->parent)
        named = symbol_member(scope, name);
    return named;
}

static bool begins_with_parameter(const Site *site) {
    Str rest = site->text;
    Step head;
    const Symbol *named =
        phrase_next_step(&rest, &head) ? declared_around(site->scope, head.name) : NULL;
    return named && named->kind == SYMBOL_PARAMETER && !(named->flags & NODE_RECEIVER);
}

const Symbol *callee_of(const Reader *reader, const Site *site) {
    const Inquiry *inquiry = code_inquiry(&reader->activation->code);
    Meanings callees = resolve_callees(inquiry, site->scope, site->text);
    bool is_given = !callees.len && begins_with_parameter(site);
    View view = {site->scope,
                 is_given ? activation_view(reader->activation, reader->node).frames : NULL};
    Str chain = site->text;
    if (is_given && follow_arguments(reader->activation->code.judge, &view, &chain,
                                     reader->graph->ways.through))
        callees = resolve_callees(inquiry, view.scope, chain);
    const Symbol *found = NULL;
    bool on_self =
        str_starts(site->text, STR("self.")) && !str_contains(str_from(site->text, 5), STR("."));
    EACH (callee, callees) {
        if ((*callee)->kind != SYMBOL_FUNCTION || is_placeholder(reader, *callee, callees.len))
            continue;
        // Any of several classes may stand behind an interface.
        if (found && found->parent != (*callee)->parent &&
            (is_given || str_contains(site->text, STR("."))) && !on_self)
            return NULL;
        if (!found || (found->parent == (*callee)->parent && !takes_arguments(reader, found, site)))
            found = *callee;
    }
    return found;
}

const Symbol *closure_in_table(const Reader *reader, const Call *call) {
    const Inquiry *inquiry = code_inquiry(&reader->activation->code);
    const Expr *callee = call->expr->kind == EXPR_CALL ? call->expr->left : call->expr;
    const Expr *key = callee->kind == EXPR_INDEX ? callee->right : callee;
    const Symbol *table =
        callee->left && callee->left->kind == EXPR_NAME && key
            ? declared_around(call->site->scope, name_at(reader, callee->left->token))
            : NULL;
    if (!table || (table->kind != SYMBOL_VARIABLE && table->kind != SYMBOL_PARAMETER))
        return NULL;
    View view = {call->site->scope, NULL};
    Str chain = table->name, name = name_at(reader, key->token);
    if (table->kind == SYMBOL_PARAMETER) {
        view.frames = activation_view(reader->activation, reader->node).frames;
        follow_arguments(reader->activation->code.judge, &view, &chain,
                         reader->graph->ways.through);
        table = declared_around(view.scope, chain);
    }
    const Value *made = table ? table->values : NULL;
    Meanings makers = made && phrase_last_step(made->text).called
                          ? resolve_callees(inquiry, made->scope, made->text)
                          : (Meanings){0};
    const Symbol *maker = makers.len ? makers.items[0] : NULL;
    for (const Value *result = maker ? maker->values : NULL; result; result = result->next) {
        Str entry = phrase_value_of(result->text, name);
        const Symbol *found =
            str_starts(result->text, STR("{"))
                ? symbol_member(maker,
                                phrase_is_chain(entry) && !str_eq(entry, STR("_")) ? entry : name)
                : NULL;
        while (found && found->kind != SYMBOL_FUNCTION)
            found = found->overload;
        if (found)
            return found;
    }
    return NULL;
}

void see_through_alias(const Reader *reader, Call *call) {
    const Symbol *alias =
        call->site && !call->receiver ? declared_around(call->site->scope, call->name) : NULL;
    const Value *value = alias && alias->kind == SYMBOL_VARIABLE ? alias->values : NULL;
    if (!value || value->next)
        return;
    Step last = phrase_last_step(value->text);
    Str named = last.called ? last.arguments : value->text; // `promisify(setTimeout)`
    if (!phrase_is_chain(named) || phrase_last_step(named).groups.len ||
        (last.called && !sounds_like(reader, EVIDENCE_SLEEP, named)))
        return;
    call->chain = written_chain(code_arena(&reader->activation->code), alias->file, named);
    call->name = str_after_last(call->chain, '.');
}

bool asks_person(const Reader *reader, const Symbol *function) {
    Sites sites = summary_sites_in(function->file, function->span);
    EACH (site, sites)
        if (!site->reference &&
            sounds_like(reader, EVIDENCE_PERSON, phrase_bare_chain(reader->arena, site->text)))
            return true;
    return false;
}

static bool spreads(const Expr *item, const Language *language) {
    return item->kind == EXPR_PREFIX && (item->op == TOKEN_SPREAD || item->op == TOKEN_POWER ||
                                         (item->op == TOKEN_STAR && !language->pointers));
}

static const Term *member_named(const Term *object, Str name) {
    for (const Member *member = object->members; member; member = member->next)
        if (str_eq(member->name, name))
            return member->value;
    return NULL;
}

// What a call gives the parameters of `function`.
typedef struct {
    const Node *parameter;
    const Term *value; // NULL for its default
    bool unknown;      // it may be among arguments that are spread
} Argument;

typedef VEC(Argument) Arguments;

static void give_by_name(Reader *reader, const Tokens *tokens, Arguments all, Str name,
                         const Term *value) {
    Argument *rest = NULL;
    EACH (argument, all) {
        const Node *parameter = argument->parameter;
        if (parameter->flags & NODE_VARIADIC && parameter->flags & NODE_NAMED_ONLY) {
            rest = argument;
        } else if (str_eq(token_text(tokens, parameter->name), name)) {
            argument->value = value;
            return;
        }
    }
    if (!rest)
        return;
    Member *member = NEW(reader->arena, Member);
    *member = (Member){name, value, rest->value ? rest->value->members : NULL};
    rest->value = new_term(reader, (Term){.members = member});
}

// Each key of `{a, b}` is a parameter that follows the one without a name.
static void give_keys(Reader *reader, const Tokens *tokens, Argument *whole, const Argument *end) {
    for (Argument *key = whole + 1; key < end && key->parameter->flags & NODE_NAMED_ONLY; key++) {
        Str name = token_text(tokens, key->parameter->name);
        key->value = whole->value->kind == TERM_VARIABLE
                         ? variable_term(reader, field_of(reader, whole->value->variable, name))
                         : member_named(whole->value, name);
        key->unknown = whole->value->kind != TERM_OBJECT || whole->value->left == NULL ||
                       whole->value->left->kind != TERM_NUMBER;
    }
}

static Arguments match_arguments(Reader *reader, const Call *call, const Tokens *tokens,
                                 const Node *function) {
    Arguments all = {0};
    EACH_CHILD (parameter, function)
        if (parameter->kind == NODE_PARAMETER && !(parameter->flags & NODE_RECEIVER))
            PUSH(reader->arena, &all, (Argument){.parameter = parameter});
    size_t position = 0, index = 0;
    for (const Expr *item = call->items; item; item = item->next) {
        const Term *value = call->arguments.items[index++];
        if (!value) {
            Closure *closure = NEW(reader->arena, Closure);
            *closure =
                (Closure){(item->kind == EXPR_PAIR ? item->right : item)->node, reader->activation};
            value = new_term(reader, (Term){.kind = TERM_OBJECT, .closure = closure});
        }
        while (position < all.len && all.items[position].parameter->flags & NODE_NAMED_ONLY)
            position++;
        if (spreads(item, reader_language(reader))) {
            EACH (argument, all)
                argument->unknown = true;
        } else if (item->kind == EXPR_PAIR && item->left) {
            give_by_name(reader, tokens, all, name_at(reader, item->left->token), value);
        } else if (position < all.len) {
            Argument *argument = &all.items[position++];
            argument->value = value;
            if (!argument->parameter->name)
                give_keys(reader, tokens, argument, all.items + all.len);
        }
    }
    return all;
}

// Whether the function gives the parameter another value, which its caller does not see.
static bool is_reassigned(const Tokens *tokens, const Node *function, const Node *parameter) {
    const Token *items = tokens->items;
    if (items[parameter->name - 1].kind == TOKEN_AMPERSAND ||
        (items[parameter->span.first].kind == TOKEN_MODIFIER &&
         parameter->type.first < parameter->name && !span_empty(parameter->type) &&
         token_text(tokens, parameter->span.first).len == 3))
        return false;
    Str name = token_text(tokens, parameter->name);
    for (uint32_t at = parameter->span.end; at < function->span.end; at++) {
        TokenKind before = items[at - 1].kind, after = items[at + 1].kind;
        bool set = (after >= TOKEN_ASSIGN && after <= TOKEN_DECREMENT) ||
                   before == TOKEN_INCREMENT || before == TOKEN_DECREMENT;
        if (set && before != TOKEN_DOT && before != TOKEN_STAR &&
            str_eq(token_text(tokens, at), name))
            return true;
    }
    return false;
}

// In the function's own activation.
static const Term *value_of(Reader *reader, Argument argument) {
    const Node *parameter = argument.parameter;
    reader->node = parameter;
    if (argument.value)
        return argument.value;
    if (argument.unknown || parameter->flags & NODE_VARIADIC)
        return unknown_term(reader, NULL, NULL);
    return span_empty(parameter->value)
               ? new_term(reader, (Term){.kind = TERM_NULL})
               : read_value(reader, parse_span(reader, parameter, parameter->value));
}

static Activation *new_activation(Reader *reader, const Node *function) {
    Activation *caller = reader->activation, *activation = NEW(reader->arena, Activation);
    *activation = *caller;
    activation->function = function;
    activation->symbol = NULL;
    activation->caller = caller;
    activation->call_node = reader->node;
    activation->result = new_variable(reader, (Str){0});
    activation->returned = new_label(reader);
    activation->depth = (uint8_t)(caller->depth + (caller->depth < UINT8_MAX));
    activation->has_frames = false;
    *map_slot(reader->arena, &reader->latest, function, 0) = activation;
    return activation;
}

Activation *enter_function(Reader *reader, const Call *call, const Symbol *callee) {
    Activation *caller = reader->activation;
    const Unit *unit = unit_of(caller->code.judge, callee->file);
    const Node *function = unit ? unit_node(unit, callee) : NULL, *call_node = reader->node;
    if (!function)
        return NULL;
    Arguments arguments = match_arguments(reader, call, unit->tokens, function);
    Activation *activation = new_activation(reader, function);
    activation->code = (WatchedCode){.judge = caller->code.judge, .unit = unit};
    activation->symbol = callee;
    activation->call = text_of(reader, call->expr);
    activation->is_helper = true;
    activation->given = unknown_term(reader, call->receiver, call->given);
    activation->result_used = reader->value_matters && (!caller->is_helper || caller->result_used);
    activation->is_predicate = activation->result_used &&
                               callee->span.end - callee->span.first <= LONGEST_PREDICATE &&
                               (caller->is_helper ? caller->is_predicate : !caller->outer_target);
    if (callee->parent->kind == SYMBOL_CLASS && callee == resolve_constructor(callee->parent) &&
        !callee->file->language->error_values)
        activation->self = activation->result;
    else if (call->object || call->receiver)
        activation->self = call->object ? call->object : new_variable(reader, (Str){0});
    reader->activation = activation;
    EACH (argument, arguments) {
        const Term *value = value_of(reader, *argument);
        uint32_t name = argument->parameter->name;
        if (name && value->kind == TERM_VARIABLE &&
            !is_reassigned(unit->tokens, function, argument->parameter))
            share_variable(reader, name, value->variable);
        else if (name)
            store(reader, variable_named(reader, name), value);
        if (name && value->closure)
            variable_named(reader, name)->closure = value->closure;
    }
    reader->activation = caller;
    reader->node = call_node;
    return activation;
}

static const Term *run(Reader *reader, Activation *activation) {
    const Reader before = *reader;
    bool constructs = activation->self == activation->result;
    reader->activation = activation;
    reader->in_log = false;
    if (activation->symbol)
        reader->breakable = NULL;
    Variable *result = activation->result;
    if (constructs) {
        Str class = activation->symbol->parent->name;
        store(reader, result, new_term(reader, (Term){.kind = TERM_OBJECT, .tag = tag_of(class)}));
        activation->result = NULL;
    }
    read_body(reader, activation->function, NULL);
    if (!constructs)
        store(reader, result, new_term(reader, (Term){.kind = TERM_NULL}));
    place_label(reader, activation->returned);
    reader->activation = before.activation;
    reader->breakable = before.breakable;
    reader->node = before.node;
    reader->in_log = before.in_log;
    return variable_term(reader, result);
}

const Term *read_lambda(Reader *reader, const Node *lambda, const Term *given) {
    if (reader->before_start)
        return given;
    Activation *caller = reader->activation, *activation = new_activation(reader, lambda);
    activation->result_used = caller->result_used || reader->value_matters;
    reader->activation = activation;
    EACH_CHILD (parameter, lambda)
        if (parameter->kind == NODE_PARAMETER && parameter->name)
            store(reader, variable_named(reader, parameter->name), given);
    const char *implicit = reader_language(reader)->implicit_parameter;
    if (implicit)
        store(reader, outer_variable(reader, str_of(implicit)), given);
    reader->activation = caller;
    return run(reader, activation);
}

const Term *read_closure(Reader *reader, const Closure *closure, const Term *given) {
    Activation *caller = reader->activation, *home = NEW(reader->arena, Activation);
    *home = *closure->home;
    home->caller = closure->home;
    home->function = closure->lambda;
    home->symbol = NULL;
    home->depth = caller->depth;
    home->has_frames = false;
    home->call_node = closure->lambda;
    reader->activation = home;
    const Term *result = read_lambda(reader, closure->lambda, given);
    reader->activation = caller;
    return result;
}

bool only_runs_lambdas(Reader *reader, const Call *call, const Symbol *callee) {
    const Unit *unit = callee->repeats || callee->provides ||
                               callee->span.end - callee->span.first > LONGEST_PAID_HELPER
                           ? NULL
                           : unit_of(reader->activation->code.judge, callee->file);
    const Node *function = unit ? unit_node(unit, callee) : NULL;
    Arguments arguments =
        function ? match_arguments(reader, call, unit->tokens, function) : (Arguments){0};
    size_t called = 0;
    EACH (argument, arguments) {
        Str name = token_text(unit->tokens, argument->parameter->name);
        size_t uses = 0;
        for (uint32_t at = argument->parameter->span.end;
             argument->value && argument->value->closure && at < function->span.end; at++) {
            if (!str_eq(token_text(unit->tokens, at), name))
                continue;
            if (uses++ || !call_parenthesis(unit->tokens, at) ||
                unit_scope(unit, unit->owners[at]) != callee)
                return false;
            called++;
        }
    }
    EACH (argument, call->arguments)
        called -= !*argument;
    return function && !called;
}

// `bool spent => left <= 0`, `val spent get() = left <= 0`
const Term *read_property(Reader *reader, const Call *call) {
    Activation *caller = reader->activation;
    Meanings meanings =
        resolve_chain(code_inquiry(&caller->code), call->site->scope, call->site->text);
    const Symbol *property = meanings.len ? meanings.items[0] : NULL;
    const Unit *unit = property && property->kind == SYMBOL_VARIABLE &&
                               property->parent->kind == SYMBOL_CLASS && caller->depth < DEEPEST &&
                               !reader->before_start && reader->helpers_left &&
                               reader->helpers_left--
                           ? unit_of(caller->code.judge, property->file)
                           : NULL;
    const Node *node = unit ? unit->owners[property->span.first] : NULL, *user = reader->node;
    if (!node || !(node->flags & NODE_COMPUTED))
        return NULL;
    Activation *activation = reader->activation = new_activation(reader, node);
    activation->code = (WatchedCode){.judge = caller->code.judge, .unit = unit};
    activation->self = call->object;
    activation->is_helper = activation->result_used = true;
    reader->node = node;
    const Term *value = node->child && node->child->kind == NODE_FUNCTION
                            ? read_lambda(reader, node->child, unknown_term(reader, NULL, NULL))
                            : read_value(reader, parse_span(reader, node, node->value));
    reader->activation = caller;
    reader->node = user;
    return value;
}

static bool is_running(const Activation *activation, const Symbol *function) {
    for (; activation; activation = activation->caller)
        if (activation->code.unit->summary == function->file && activation->function &&
            activation->function->span.first == function->span.first)
            return true;
    return false;
}

static bool is_generator(const Activation *activation) {
    const Token *items = activation->code.unit->tokens->items;
    for (uint32_t at = activation->function->span.first; at < activation->function->span.end; at++)
        if (items[at].kind == TOKEN_YIELD)
            return true;
    return false;
}

static bool may_read(Reader *reader, const Symbol *callee, uint32_t longest) {
    uint32_t length = callee->span.end - callee->span.first;
    bool is_nested = reader->activation->is_helper || reader->activation->outer_target;
    if (reader->before_start || reader->activation->depth >= DEEPEST || !reader->helpers_left ||
        length > longest ||
        (is_nested && (length > LONGEST_NESTED || length > reader->nested_left)) ||
        is_running(reader->activation, callee))
        return false;
    reader->helpers_left--;
    reader->nested_left = is_nested ? reader->nested_left - length : ALL_NESTED;
    return true;
}

const Term *read_helper(Reader *reader, const Call *call, const Symbol *callee) {
    bool leads_back = meanings_hold(&reader->graph->ways.through, callee);
    Activation *activation = may_read(reader, callee, leads_back ? UINT32_MAX : LONGEST_HELPER)
                                 ? enter_function(reader, call, callee)
                                 : NULL;
    if (!activation || (!leads_back && is_generator(activation)))
        return NULL;
    // One that runs the request for the construct is on the way to the target.
    bool runs_request =
        call->expr->kind == EXPR_CALL &&
        holds_target(reader, (Span){call->expr->left->span.end, call->expr->span.end}) &&
        has_lambda(call);
    activation->is_helper = !leads_back && !runs_request;
    if (runs_request && !activation->outer_target)
        activation->outer_target = call->expr->token;
    uint32_t persons = reader->persons;
    const Term *result = run(reader, activation);
    if (reader->persons > persons && !leads_back) // on any of its paths
        add_mark(reader, MARK_PERSON, NULL);
    result->variable->chosen_by = activation->given;

    return result;
}

// The payment, and the calls of its function that are written alike.
static Targets requests_like(const Reader *reader, const Unit *unit, const Payment *payment) {
    VEC(Target) targets = {0};
    Sites sites = summary_sites_in(unit->summary, payment->site->scope->span);
    EACH (site, sites) {
        Payment alike = *payment;
        alike.site = site;
        if (!str_eq(site->text, payment->site->text))
            continue;
        Target target = target_of(code_inquiry(&reader->activation->code), unit, &alike);
        target.payment = payment;
        PUSH(reader->arena, &targets, target);
    }
    return (Targets){targets.items, targets.len};
}

static bool compares(const Activation *activation) {
    const Token *items = activation->code.unit->tokens->items;
    for (uint32_t at = activation->function->span.first; at < activation->function->span.end; at++)
        if (items[at].kind >= TOKEN_LESS && items[at].kind <= TOKEN_GREATER_EQUAL)
            return true;
    return false;
}

const Term *read_paid_helper(Reader *reader, const Call *call, const Target *target) {
    const Payment *inner = target->payment ? target->payment->next : NULL;
    const Symbol *callee = inner ? inner->site->scope : NULL;
    // One with a loop or a decorator may be a retry of its own, whose cap and wait are not ours.
    if (!callee || callee->kind != SYMBOL_FUNCTION || callee->repeats || callee->provides ||
        inner->site->reference || target->reference || is_detached(reader, target) ||
        reader->activation->depth >= DEEPEST_PAID || !call->site ||
        callee_of(reader, call->site) != callee || !may_read(reader, callee, LONGEST_PAID_HELPER))
        return NULL;
    Sites sites = summary_sites_in(callee->file, callee->span);
    EACH (site, sites)
        if (str_eq(site_name(site), callee->name) && site != inner->site)
            return NULL;
    Activation *activation = enter_function(reader, call, callee);
    if (!activation || is_generator(activation))
        return NULL;
    activation->code.targets = requests_like(reader, activation->code.unit, inner);
    activation->outer_target =
        activation->outer_target ? activation->outer_target : call->expr->token;
    activation->is_helper = false;
    activation->result_used = true;
    uint32_t requests = reader->requests;
    const Term *result = run(reader, activation);
    result->variable->is_answer = true;
    // It may pay in other places too, unless it is a limit that makes it pass this one by.
    if (reader->requests > requests && !compares(activation))
        add_action(reader, (Action){.kind = ACTION_REQUEST, .token = activation->outer_target});
    return reader->requests > requests ? result : NULL;
}

void read_way_back(Reader *reader, const Call *call) {
    const Reader before = *reader;
    Activation *own = reader->activation;
    while (own->caller)
        own = own->caller;
    Arguments arguments = match_arguments(reader, call, own->code.unit->tokens, own->function);
    Str text = text_of(reader, call->expr);
    bool counts = sounds_like(reader, EVIDENCE_ATTEMPT, text);
    // A call for each item walks a tree.
    bool returns = reader->node->kind == NODE_RETURN &&
                   (reader->activation->symbol || !reader->activation->caller);
    if (reader->iterations && !returns && !counts)
        add_mark(reader, MARK_NEW_WORK, NULL);
    reader->activation = own;
    // All are read before any is stored, since one may name another.
    EACH (argument, arguments) {
        bool unchanged = !argument->parameter->name || call->expr->kind != EXPR_CALL ||
                         (!argument->value && argument->unknown);
        Variable *parameter = unchanged ? NULL : variable_named(reader, argument->parameter->name);
        if (parameter && argument->value && !counts && argument->value->variable != parameter &&
            sounds_like(reader, EVIDENCE_MODEL_CHOICE, parameter->name))
            add_mark(reader, MARK_NEW_WORK,
                     argument->value->kind == TERM_NUMBER ? NULL : parameter);
        const Term *value = parameter ? value_of(reader, *argument) : NULL;
        bool is_own = value && (term_mentions(value, parameter) || value->members);
        argument->value = !value || is_own ? value : snapshot(reader, value);
    }
    EACH (argument, arguments)
        if (argument->value)
            store(reader, variable_named(reader, argument->parameter->name), argument->value);
    reader->activation = before.activation;
    reader->node = before.node;
    add_action(reader, (Action){.kind = ACTION_AGAIN, .token = call->expr->token});
}
