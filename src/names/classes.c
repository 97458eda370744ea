// Members of a class: in its parts, its bases and its heirs.
#include "facts/phrase.h"
#include "names/lookup.h"

enum { MOST_RELATIVES = 256 };

static bool defines_own(const Symbol *class) {
    const Symbol *namesake = symbol_member(class->parent, class->name);
    for (unsigned tried = 0; namesake && tried < MOST_RELATIVES;
         namesake = namesake->overload, tried++)
        if (namesake->kind == SYMBOL_CLASS && !(namesake->flags & NODE_EXTENDS))
            return true;
    return false;
}

// Whether two classes of one name are parts of one type.
static bool same_type(const Symbol *a, const Symbol *b) {
    const SourceFile *left = a->file->source, *right = b->file->source;
    if (a == b || (left == right && a->parent == b->parent))
        return true;
    if (b->kind != SYMBOL_CLASS || left->project != right->project ||
        a->file->language != b->file->language || !str_eq(a->file->package, b->file->package))
        return false;
    if (a->file->language->modules == MODULES_FOLDER)
        return str_eq(a->file->folder, b->file->folder);
    return !defines_own(a) || !defines_own(b);
}

static SymbolList bounded(SymbolList list) {
    list.len = list.len < MOST_RELATIVES ? list.len : MOST_RELATIVES;
    return list;
}

static Meanings parts_of(const Lookup *lookup, const Symbol *class) {
    const Inquiry *inquiry = lookup->inquiry;
    Meanings *parts = inquiry_remember(inquiry, class, QUESTION_PARTS, sizeof *parts);
    if (parts->len)
        return *parts;
    meanings_add(inquiry, parts, class);
    // Each method of a folder's type is a part of its own; those are found by name.
    bool by_folder = class->file->language->modules == MODULES_FOLDER;
    SymbolList all = bounded(program_list(&inquiry->program->definitions, class->name));
    EACH (other, all)
        if ((*other)->kind == SYMBOL_CLASS && !(by_folder && (*other)->flags & NODE_EXTENDS) &&
            same_type(class, *other))
            meanings_add(inquiry, parts, *other);
    return *parts;
}

static void find_bases(Lookup *lookup, const Symbol *class, Meanings *out) {
    for (const Value *value = class->values; value; value = value->next) {
        Str rest = value->kind == VALUE_TYPE ? value->text : (Str){0};
        for (Str base = phrase_next_chain(&rest); base.len; base = phrase_next_chain(&rest))
            lookup_type(lookup, class->parent, base, out);
    }
}

void lookup_bases(Lookup *lookup, const Symbol *class, Meanings *out) {
    if (class->kind == SYMBOL_CLASS && class->values)
        lookup_once(lookup, class, find_bases, out);
}

static bool has_method(const Lookup *lookup, const Symbol *class, Str name) {
    SymbolList all = bounded(program_list(&lookup->inquiry->program->definitions, name));
    EACH (method, all)
        if (str_eq((*method)->parent->name, class->name) && same_type(class, (*method)->parent))
            return true;
    return false;
}

// A type is taken to fit if it has most of the methods: it may embed another for the rest.
static bool fits(const Lookup *lookup, const Symbol *class, const Symbol *interface) {
    int balance = 0;
    EACH (method, interface->file->scopes)
        if ((*method)->parent == interface)
            balance += has_method(lookup, class, (*method)->name) ? 1 : -1;
    return balance > 0;
}

// Methods called `name` of `class`, or of the types that fit it if it is an interface.
static void add_methods(const Lookup *lookup, const Symbol *class, Str name, Meanings *out) {
    SymbolList all = bounded(program_list(&lookup->inquiry->program->definitions, name));
    EACH (method, all) {
        const Symbol *owner = (*method)->parent;
        if (owner->kind != SYMBOL_CLASS || owner->file->language != class->file->language)
            continue;
        if (class->flags & NODE_ABSTRACT && symbol_member(class, name)
                ? owner->file->source->project == class->file->source->project &&
                      fits(lookup, owner, class)
                : str_eq(owner->name, class->name) && same_type(class, owner))
            meanings_add(lookup->inquiry, out, *method);
    }
}

static bool add_own(Lookup *lookup, const Symbol *class, const Meanings *parts, Str name,
                    Meanings *out) {
    Meanings own = {0};
    EACH (part, *parts)
        lookup_declared(lookup, *part, name, &own);
    if (class->file->language->modules == MODULES_FOLDER)
        add_methods(lookup, class, name, &own);
    EACH (member, own)
        meanings_add(lookup->inquiry, out, *member);
    return own.len > 0;
}

static void add_inherited(Lookup *lookup, const Symbol *class, Str name, Meanings *out) {
    Meanings parts = parts_of(lookup, class), bases = {0};
    if (add_own(lookup, class, &parts, name, out) || !lookup_enter(lookup))
        return;
    EACH (part, parts)
        lookup_bases(lookup, *part, &bases);
    EACH (base, bases)
        if ((*base)->kind == SYMBOL_CLASS && *base != class)
            add_inherited(lookup, *base, name, out);
    lookup_leave(lookup);
}

static bool inherits(Lookup *lookup, const Symbol *heir, const Symbol *class) {
    Meanings bases = {0};
    lookup_bases(lookup, heir, &bases);
    return meanings_hold(&bases, class);
}

static void add_overrides(Lookup *lookup, const Symbol *class, Str name, Meanings *out) {
    SymbolList heirs = bounded(program_list(&lookup->inquiry->program->heirs, class->name));
    if (!heirs.len || !lookup_enter(lookup))
        return;
    EACH (heir, heirs) {
        bool has_heirs = program_list(&lookup->inquiry->program->heirs, (*heir)->name).len > 0;
        if (*heir == class || !(has_heirs || symbol_member(*heir, name)) ||
            !inherits(lookup, *heir, class))
            continue;
        lookup_declared(lookup, *heir, name, out);
        add_overrides(lookup, *heir, name, out);
    }
    lookup_leave(lookup);
}

void lookup_class_member(Lookup *lookup, const Symbol *class, Str name, bool overrides,
                         Meanings *out) {
    size_t before = out->len;
    add_inherited(lookup, class, name, out);
    if (overrides && (out->len > before || !class->file->language->implicit_self))
        add_overrides(lookup, class, name, out);
}
