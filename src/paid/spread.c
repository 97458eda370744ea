// A breadth-first search up the call graph. Its edges are made on demand: a call is resolved only
// once some paid function goes by the name that it uses.
#include "paid/spread.h"

#include "base/sort.h"
#include "paid/callees.h"
#include "paid/callers.h"

typedef VEC(Caller *) Callers;

// A function, or a variable that holds code.
typedef struct {
    const Symbol *symbol;
    const Payment *payment;
    bool raises;
    Callers callers;
} Vertex;

typedef struct {
    Arena *arena; // for the search alone
    Arena *kept;  // for the payments
    Inquiry inquiry;
    const ProjectGraph *graph;
    Payments *payments;
    Table names;
    Map vertices; // by Symbol
    VEC(Vertex *) queue;
    bool model_names_resolved;
} Spread;

static Vertex *vertex_of(Spread *spread, const Symbol *symbol) {
    Vertex *vertex = map_obtain(spread->arena, &spread->vertices, symbol, 0, sizeof *vertex);
    vertex->symbol = symbol;
    return vertex;
}

// Whether the call named by the token `receiver` runs the code that it is handed.
static bool runs_what_it_is_handed(const Inquiry *inquiry, const Symbol *scope, uint32_t receiver) {
    Sites call = summary_sites_in(scope->file, (Span){receiver, receiver + 1});
    return call.len && !speaks_of(inquiry, scope, EVIDENCE_REGISTERS, site_name(call.items));
}

bool lambda_runs_in_place(const Inquiry *inquiry, const Symbol *lambda) {
    bool in_local_table = !lambda->name.len && !lambda->receiver && lambda->holder &&
                          lambda->holder->parent->kind == SYMBOL_FUNCTION;
    return lambda->invoked || in_local_table ||
           runs_what_it_is_handed(inquiry, lambda, lambda->receiver);
}

static void mark(Spread *spread, const Symbol *symbol, const Payment *payment, bool raises) {
    Vertex *vertex = vertex_of(spread, symbol);
    if (vertex->payment && (vertex->raises || !raises))
        return;
    if (!vertex->payment)
        vertex->payment = payment;
    vertex->raises = raises;
    PUSH(spread->arena, &spread->queue, vertex);
}

// Marks the function around a paid site, and those that run it as a lambda.
static void mark_around(Spread *spread, const Payment *payment) {
    const Site *site = payment->site;
    const Inquiry *inquiry = &spread->inquiry;
    bool raises = payment->raises && !site->swallowed;
    if (site->reference && site->holder)
        mark(spread, site->holder, payment, raises);
    if (payment->only_names ||
        (site->reference && !runs_what_it_is_handed(inquiry, site->scope, site->receiver)))
        return;
    for (const Symbol *scope = site->scope; scope->kind == SYMBOL_FUNCTION; scope = scope->parent) {
        raises |= scope->last_throw > site->token;
        // Where failure is a value, a function with no result has none to give.
        raises &= !(scope->file->language->error_values && !(scope->flags & NODE_ANONYMOUS) &&
                    !scope->values);
        mark(spread, scope, payment, raises);
        if (scope->holder)
            mark(spread, scope->holder, payment, raises);
        if (!lambda_runs_in_place(inquiry, scope))
            break;
        raises &= !scope->swallowed;
    }
}

static void pay(Spread *spread, Caller *caller, const Vertex *callee) {
    Payment *payment = caller->payment;
    if (payment && (payment->raises || !callee->raises || !payment->next))
        return;
    if (!payment && serves_local_model(&spread->inquiry, caller->site->scope))
        return;
    if (!payment) {
        payment = caller->payment = NEW(spread->kept, Payment);
        *payment = *callee->payment;
        payment->site = caller->site;
        payment->next = callee->payment;
        payment->hands_url = false;
        payment->only_names = caller->site->reference && !caller->names_function;
        PUSH(spread->kept, &spread->payments[caller->file], payment);
    }
    payment->raises = callee->raises;
    mark_around(spread, payment);
}

static bool names_function(const Inquiry *inquiry, const Site *reference) {
    Meanings named = resolve_chain(inquiry, reference->scope, reference->text);
    EACH (meaning, named)
        if ((*meaning)->kind == SYMBOL_FUNCTION)
            return true;
    return !named.len; // then it was found as a method, by its name
}

static void resolve_caller(Spread *spread, Caller *caller) {
    Meanings callees = callees_of(&spread->inquiry, spread->graph, caller->site);
    caller->names_function =
        callees.len && caller->site->reference && names_function(&spread->inquiry, caller->site);
    EACH (callee, callees) {
        Vertex *vertex = vertex_of(spread, *callee);
        PUSH(spread->arena, &vertex->callers, caller);
        if (vertex->payment)
            pay(spread, caller, vertex);
    }
}

static void resolve_name(Spread *spread, Str text) {
    StrList pending = {0};
    PUSH(spread->arena, &pending, text);
    for (size_t i = 0; i < pending.len; i++) {
        Name *name = table_get(&spread->names, pending.items[i]);
        if (!name || name->resolved)
            continue;
        name->resolved = true;
        for (Caller *caller = name->first; caller; caller = caller->namesake)
            resolve_caller(spread, caller);
        EACH (alias, name->aliases)
            PUSH(spread->arena, &pending, *alias);
    }
}

// What a factory or class makes is called by the names of the variables that it fills.
static void resolve_holders(Spread *spread, Str maker) {
    Name *name = table_get(&spread->names, maker);
    if (!name || name->holders_resolved)
        return;
    name->holders_resolved = true;
    for (const Caller *caller = name->first; caller; caller = caller->namesake)
        if (caller->site->holder)
            resolve_name(spread, caller->site->holder->name);
}

// An object may be called under any name; those that sound like a model are tried.
static void resolve_model_names(Spread *spread, const Symbol *scope) {
    if (spread->model_names_resolved)
        return;
    spread->model_names_resolved = true;
    EACH (file, spread->inquiry.program->summaries) {
        EACH (site, (*file)->sites) {
            const Name *name = table_get(&spread->names, site_name(site));
            if (name->first && name->first->site == site &&
                speaks_of(&spread->inquiry, scope, EVIDENCE_MODEL_NAME, site_name(site)))
                resolve_name(spread, site_name(site));
        }
    }
}

// Resolves the calls that use any name by which `symbol` may be reached.
static void resolve_names_of(Spread *spread, const Symbol *symbol) {
    const Symbol *parent = symbol->parent;
    const char *call_method = symbol->file->language->call_method;
    resolve_name(spread, symbol->name);
    if (parent->kind == SYMBOL_FILE && symbol_member(parent, DEFAULT_EXPORT)) {
        resolve_name(spread, module_name(symbol->file->source->relative, false));
        resolve_name(spread, module_name(symbol->file->source->relative, true));
    } else if (parent->kind == SYMBOL_FUNCTION && symbol->name.len) {
        resolve_holders(spread, parent->name);
    } else if (parent->kind == SYMBOL_CLASS && symbol == resolve_constructor(parent)) {
        resolve_name(spread, parent->name);
    } else if (parent->kind == SYMBOL_CLASS && call_method &&
               str_eq(symbol->name, str_of(call_method))) {
        resolve_holders(spread, parent->name);
        resolve_model_names(spread, symbol);
    }
}

static int by_token(const void *left, const void *right) {
    return compare_numbers((*(Payment *const *)left)->site->token,
                           (*(Payment *const *)right)->site->token);
}

void spread_payments(Arena *arena, const Inquiry *inquiry, const ProjectGraph *graph,
                     Payments *payments) {
    Spread spread = {.arena = inquiry->arena,
                     .kept = arena,
                     .inquiry = *inquiry,
                     .graph = graph,
                     .payments = payments};
    size_t files = inquiry->program->summaries.len;
    for (size_t i = 0; i < files; i++)
        EACH (payment, payments[i])
            mark_around(&spread, *payment);
    if (!spread.queue.len)
        return;
    spread.names = index_callers(inquiry, payments);
    for (size_t next = 0; next < spread.queue.len; next++) {
        const Vertex *vertex = spread.queue.items[next];
        resolve_names_of(&spread, vertex->symbol);
        EACH (caller, vertex->callers)
            pay(&spread, *caller, vertex);
    }
    for (size_t i = 0; i < files; i++)
        SORT(payments[i], by_token);
}
