// Chains: each step asks what the one before may be, and looks for a member there.
#include "facts/phrase.h"
#include "names/lookup.h"

enum { EFFORT = 150, DEEPEST = 32 };

bool meanings_hold(const Meanings *meanings, const Symbol *symbol) {
    EACH (held, *meanings)
        if (*held == symbol)
            return true;
    return false;
}

void meanings_add(const Inquiry *inquiry, Meanings *meanings, const Symbol *symbol) {
    if (meanings->len < MAX_MEANINGS && !meanings_hold(meanings, symbol))
        PUSH(inquiry->arena, meanings, symbol);
}

bool lookup_enter(Lookup *lookup) {
    if (lookup->effort <= 0 || lookup->depth >= DEEPEST)
        return false;
    lookup->effort--;
    lookup->depth++;
    return true;
}

void lookup_leave(Lookup *lookup) {
    lookup->depth--;
}

void lookup_once(Lookup *lookup, const Symbol *symbol, MeaningFinder *find, Meanings *out) {
    const Inquiry *inquiry = lookup->inquiry;
    SymbolList *known = inquiry_recall(inquiry, symbol, QUESTION_MEANINGS);
    if (!known && lookup->depth < DEEPEST) {
        known = inquiry_remember(inquiry, symbol, QUESTION_MEANINGS, sizeof *known);
        Meanings found = {0};
        find(&(Lookup){inquiry, EFFORT, lookup->depth + 1}, symbol, &found);
        *known = found;
    }
    for (size_t i = 0; known && i < known->len; i++)
        meanings_add(lookup->inquiry, out, known->items[i]);
}

static bool is_inside(const Meanings *meanings) {
    EACH (meaning, *meanings)
        if ((*meaning)->kind != SYMBOL_IMPORT)
            return true;
    return false;
}

// What the chains of `text` stand for. An unknown one may wrap its arguments: `Box.new(Model())`.
static void lookup_contents(Lookup *lookup, const Symbol *scope, Str text, const Symbol *asker,
                            Meanings *out) {
    for (Str chain = phrase_next_chain(&text); chain.len; chain = phrase_next_chain(&text)) {
        Meanings found = {0};
        if (!lookup_enter(lookup))
            return;
        lookup_chain(lookup, scope, chain, &found);
        Step last = phrase_last_step(chain);
        if (!is_inside(&found) && last.groups.len &&
            (!last.called || speaks_of(lookup->inquiry, scope, EVIDENCE_CONTAINER, last.name)))
            lookup_contents(lookup, scope, last.groups, asker, &found);
        lookup_leave(lookup);
        EACH (meaning, found)
            if (*meaning != asker)
                meanings_add(lookup->inquiry, out, *meaning);
    }
}

// What a variable may hold, or a function return.
static void find_contents(Lookup *lookup, const Symbol *symbol, Meanings *out) {
    for (const Value *value = symbol->values; value; value = value->next)
        if (value->kind <= VALUE_ITEM)
            lookup_contents(lookup, value->scope, value->text, symbol, out);
}

static void lookup_in_value(Lookup *lookup, const Symbol *owner, Str name, Meanings *out) {
    // The functions of an object written in place are members of the symbol that it is a value of.
    const Symbol *written = symbol_member(owner, name);
    if (written && written->kind == SYMBOL_FUNCTION) {
        meanings_add(lookup->inquiry, out, written);
        return;
    }
    for (const Value *value = owner->values; value; value = value->next) {
        Str member =
            str_starts(value->text, STR("{")) ? phrase_value_of(value->text, name) : (Str){0};
        if (member.len && value->kind == VALUE_TYPE) {
            lookup_contents(lookup, value->scope, member, owner, out);
            return;
        }
    }
    Meanings contents = {0};
    lookup_once(lookup, owner, find_contents, &contents);
    EACH (content, contents) {
        if ((*content)->kind == SYMBOL_FUNCTION && str_eq((*content)->name, name))
            meanings_add(lookup->inquiry, out, *content); // as in `{ask, embed}`
        else
            lookup_member(lookup, *content, name, out);
    }
}

static void lookup_in_file(Lookup *lookup, const Symbol *root, Str name, Meanings *out) {
    size_t before = out->len;
    lookup_export(lookup, root->file, name, out);
    if (out->len > before || root->file->language->modules != MODULES_DOTTED)
        return;
    // A package's module; or, after `import a.b`, the step `b`, which was taken already.
    const Inquiry *inquiry = lookup->inquiry;
    Str sibling = CONCAT(inquiry->arena, STR("."), name);
    Summaries found = program_imported(inquiry->arena, inquiry->program, root->file, sibling);
    if (found.len)
        meanings_add(lookup->inquiry, out, found.items[0]->root);
    else if (str_contains(root->file->source->relative, name))
        meanings_add(lookup->inquiry, out, root);
}

void lookup_member(Lookup *lookup, const Symbol *owner, Str name, Meanings *out) {
    if (owner->kind == SYMBOL_IMPORT || !lookup_enter(lookup))
        return;
    if (owner->kind == SYMBOL_FILE)
        lookup_in_file(lookup, owner, name, out);
    else if (owner->kind == SYMBOL_CLASS)
        lookup_class_member(lookup, owner, name, true, out);
    else
        lookup_in_value(lookup, owner, name, out);
    lookup_leave(lookup);
}

static void lookup_extensions(Lookup *lookup, const Symbol *scope, Str name, Meanings *out) {
    Meanings visible = {0};
    lookup_name(lookup, scope, name, &visible);
    EACH (function, visible)
        if ((*function)->extension)
            meanings_add(lookup->inquiry, out, *function);
}

static bool take_step(Lookup *lookup, const Symbol *scope, ChainWalk *walk) {
    bool first = !walk->name.ptr;
    Step step;
    if (!phrase_next_step(&walk->rest, &step))
        return false;
    Meanings next = {0};
    if (first && !step.name.len)
        lookup_contents(lookup, scope, step.groups, scope, &next);
    else if (first)
        lookup_name(lookup, scope, step.name, &next);
    else if (!walk->meanings.len)
        lookup_qualified(lookup, scope, walk->name, step.name, &next);
    EACH (owner, walk->meanings) {
        if (str_eq(walk->name, STR("super")) && (*owner)->kind == SYMBOL_CLASS)
            lookup_class_member(lookup, *owner, step.name, false, &next);
        else
            lookup_member(lookup, *owner, step.name, &next);
    }
    if (!first && !next.len && scope->file->language->extensions)
        lookup_extensions(lookup, scope, step.name, &next);
    bool passes = !next.len && is_inside(&walk->meanings) &&
                  (speaks_of(lookup->inquiry, scope, EVIDENCE_SAME_OBJECT, step.name) ||
                   speaks_of(lookup->inquiry, scope, EVIDENCE_FORWARDS, step.name));
    if (!passes)
        walk->meanings = next;
    walk->name = step.name.len ? step.name : STR("");
    return true;
}

void lookup_chain(Lookup *lookup, const Symbol *scope, Str chain, Meanings *out) {
    ChainWalk walk = {.rest = chain};
    while (take_step(lookup, scope, &walk)) {
    }
    EACH (meaning, walk.meanings)
        meanings_add(lookup->inquiry, out, *meaning);
}

void lookup_type(Lookup *lookup, const Symbol *scope, Str chain, Meanings *out) {
    Meanings named = {0};
    lookup_chain(lookup, scope, chain, &named);
    EACH (meaning, named) {
        const Symbol *symbol =
            (*meaning)->kind == SYMBOL_FILE ? symbol_member(*meaning, DEFAULT_EXPORT) : *meaning;
        if (symbol && symbol->kind == SYMBOL_VARIABLE)
            lookup_once(lookup, symbol, find_contents, out);
        else if (symbol)
            meanings_add(lookup->inquiry, out, symbol);
    }
}

bool resolve_next_step(const Inquiry *inquiry, const Symbol *scope, ChainWalk *walk) {
    return take_step(&(Lookup){inquiry, EFFORT, 0}, scope, walk);
}

Meanings resolve_chain(const Inquiry *inquiry, const Symbol *scope, Str chain) {
    ChainWalk walk = {.rest = chain};
    while (resolve_next_step(inquiry, scope, &walk)) {
    }
    return walk.meanings;
}

const Symbol *resolve_constructor(const Symbol *class) {
    const char *name = class->file->language->constructor;
    const Symbol *found = symbol_member(class, name ? str_of(name) : class->name);
    return found && found->kind == SYMBOL_FUNCTION ? found : NULL;
}

static void add_callable(Lookup *lookup, const Symbol *symbol, bool is_result, Meanings *out);

// The callables in a variable. A function that was called to fill it is there by its result.
static void add_held(Lookup *lookup, const Symbol *holder, Meanings *out) {
    for (const Value *value = holder->values; value; value = value->next) {
        Str rest = value->kind <= VALUE_TYPE ? value->text : (Str){0};
        for (Str chain = phrase_next_chain(&rest); chain.len; chain = phrase_next_chain(&rest)) {
            Meanings found = {0};
            lookup_chain(lookup, value->scope, chain, &found);
            bool made = value->kind == VALUE_TYPE || phrase_last_step(chain).called;
            EACH (meaning, found)
                if (*meaning != holder)
                    add_callable(lookup, *meaning, made, out);
        }
    }
}

static void add_callable(Lookup *lookup, const Symbol *symbol, bool is_result, Meanings *out) {
    if (symbol->kind == SYMBOL_IMPORT || !lookup_enter(lookup))
        return;
    const char *call_method = symbol->file->language->call_method;
    if (symbol->kind == SYMBOL_FILE) {
        const Symbol *whole = symbol_member(symbol, DEFAULT_EXPORT);
        if (whole)
            add_callable(lookup, whole, is_result, out);
    } else if (symbol->kind == SYMBOL_CLASS) {
        if (is_result && call_method)
            lookup_class_member(lookup, symbol, str_of(call_method), true, out);
        else if (!is_result && resolve_constructor(symbol))
            meanings_add(lookup->inquiry, out, resolve_constructor(symbol));
    } else if (symbol->kind == SYMBOL_FUNCTION && !is_result) {
        meanings_add(lookup->inquiry, out, symbol);
    } else {
        if (symbol->kind == SYMBOL_FUNCTION)
            lookup_declared(lookup, symbol, RETURNED_FUNCTION, out);
        else if (symbol->holds_code)
            meanings_add(lookup->inquiry, out, symbol);
        add_held(lookup, symbol, out);
    }
    lookup_leave(lookup);
}

Meanings resolve_callees(const Inquiry *inquiry, const Symbol *scope, Str chain) {
    Meanings meanings = resolve_chain(inquiry, scope, chain), callees = {0};
    Lookup lookup = {inquiry, EFFORT, 0};
    EACH (meaning, meanings)
        add_callable(&lookup, *meaning, false, &callees);
    return callees;
}
