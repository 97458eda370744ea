// Bare names: enclosing scopes first, then imports, then the package.
#include "names/lookup.h"

#include <strings.h>

// Files that share a name this often are not told apart one by one.
enum { MOST_NAMESAKES = 512 };

static bool is_global(const Symbol *symbol) {
    return symbol->parent->kind == SYMBOL_FILE ||
           (symbol->kind == SYMBOL_CLASS && symbol->parent->kind == SYMBOL_CLASS);
}

static SymbolList namesakes(const Lookup *lookup, Str name) {
    SymbolList all = program_list(&lookup->inquiry->program->definitions, name);
    if (all.len > MOST_NAMESAKES)
        all.len = MOST_NAMESAKES;
    return all;
}

// Of those found since `first`, keeps the ones in the asker's own project if there are any.
static void prefer_project(Meanings *out, size_t first, const Summary *from) {
    size_t kept = first;
    for (size_t i = first; i < out->len; i++)
        if (out->items[i]->file->source->project == from->source->project)
            out->items[kept++] = out->items[i];
    if (kept > first)
        out->len = kept;
}

static void lookup_in_package(Lookup *lookup, const Summary *from, Str package, Str name,
                              Meanings *out) {
    size_t first = out->len;
    SymbolList all = namesakes(lookup, name);
    EACH (symbol, all) {
        const Summary *file = (*symbol)->file;
        const Symbol *parent = (*symbol)->parent;
        bool direct = is_global(*symbol) && str_eq(file->package, package);
        bool in_class = parent->kind == SYMBOL_CLASS &&
                        str_eq(parent->name, str_after_last(package, '.')) &&
                        str_eq(file->package, str_before_last(package, '.'));
        // With no package to tell them apart, only a project's own names are in reach.
        bool near = package.len || file->source->project == from->source->project;
        if (file->language->family == from->language->family && (direct || in_class) && near)
            meanings_add(lookup->inquiry, out, *symbol);
    }
    prefer_project(out, first, from);
}

static Summaries imported(const Lookup *lookup, const Summary *from, Str module) {
    return program_imported(lookup->inquiry->arena, lookup->inquiry->program, from, module);
}

static void add_roots(const Lookup *lookup, Summaries files, Meanings *out) {
    // One file stands for a folder, whose other files are found through it.
    if (files.len)
        meanings_add(lookup->inquiry, out, files.items[0]->root);
}

static void lookup_in_module(Lookup *lookup, const Summary *from, Str module, Str name,
                             Meanings *out) {
    if (from->language->modules == MODULES_NAMESPACE) {
        lookup_in_package(lookup, from, module, name, out);
        return;
    }
    size_t before = out->len;
    Summaries files = imported(lookup, from, module);
    if (files.len && name.len && files.items[0] != from)
        lookup_export(lookup, files.items[0], name, out);
    if (out->len > before)
        return;
    if (!name.len || str_eq(name, DEFAULT_EXPORT)) {
        add_roots(lookup, files, out);
    } else if (from->language->modules != MODULES_PATH) {
        Str submodule = submodule_of(lookup->inquiry->arena, module, name);
        add_roots(lookup, imported(lookup, from, submodule), out);
    }
}

static void follow_import(Lookup *lookup, const Symbol *symbol, Meanings *out) {
    const Import *import = symbol->import;
    if (import->module.len)
        lookup_in_module(lookup, symbol->file, import->module, import->name, out);
    else
        lookup_declared(lookup, symbol->file->root, import->name, out);
    if (!out->len && import->module.len)
        meanings_add(lookup->inquiry, out, symbol);
}

bool lookup_declared(Lookup *lookup, const Symbol *scope, Str name, Meanings *out) {
    const Symbol *first = symbol_member(scope, name);
    unsigned count = 0;
    for (const Symbol *symbol = first; symbol && count++ < MAX_MEANINGS;
         symbol = symbol->overload) {
        if (symbol->kind == SYMBOL_IMPORT)
            lookup_once(lookup, symbol, follow_import, out);
        else
            meanings_add(lookup->inquiry, out, symbol);
    }
    return first != NULL;
}

static bool is_wildcard(const Import *import) {
    return str_eq(import->name, STR("*")) && !import->local.len;
}

static void find_wildcard_modules(Lookup *lookup, const Symbol *root, Meanings *out) {
    EACH (import, root->file->imports)
        if (is_wildcard(import))
            add_roots(lookup, imported(lookup, root->file, import->module), out);
}

static void lookup_in_wildcards(Lookup *lookup, const Summary *file, Str name, Meanings *out) {
    if (!lookup_enter(lookup))
        return;
    Meanings modules = {0};
    lookup_once(lookup, file->root, find_wildcard_modules, &modules);
    EACH (module, modules)
        lookup_export(lookup, (*module)->file, name, out);
    for (size_t i = 0; file->language->modules == MODULES_NAMESPACE && i < file->imports.len; i++)
        if (is_wildcard(&file->imports.items[i]))
            lookup_in_package(lookup, file, file->imports.items[i].module, name, out);
    lookup_leave(lookup);
}

static void lookup_in_folder(Lookup *lookup, const Summary *file, Str name, Meanings *out) {
    SymbolList all = namesakes(lookup, name);
    EACH (symbol, all)
        if (is_global(*symbol) && (*symbol)->file->language == file->language &&
            str_eq((*symbol)->file->folder, file->folder))
            meanings_add(lookup->inquiry, out, *symbol);
}

static void lookup_at_top(Lookup *lookup, const Summary *file, Str name, Meanings *out) {
    if (file->language->modules == MODULES_FOLDER) {
        lookup_in_folder(lookup, file, name, out);
        if (out->len)
            return;
    }
    if (lookup_declared(lookup, file->root, name, out))
        return;
    if (file->language->modules == MODULES_NAMESPACE) {
        Str package = file->package;
        do { // a package sees into those around it
            lookup_in_package(lookup, file, package, name, out);
            package = str_before_last(package, '.');
        } while (package.len && !out->len);
    }
    if (!out->len)
        lookup_in_wildcards(lookup, file, name, out);
}

void lookup_export(Lookup *lookup, const Summary *file, Str name, Meanings *out) {
    Meanings found = {0};
    lookup_at_top(lookup, file, name, &found);
    const Symbol *whole = symbol_member(file->root, DEFAULT_EXPORT);
    if (!found.len && whole && whole->kind != SYMBOL_IMPORT)
        lookup_member(lookup, whole, name, &found);
    EACH (meaning, found)
        meanings_add(lookup->inquiry, out, *meaning);
}

static const Symbol *own_object(const Symbol *scope) {
    while (scope && scope->kind != SYMBOL_CLASS && scope->kind != SYMBOL_VARIABLE)
        scope = scope->parent;
    return scope;
}

void lookup_name(Lookup *lookup, const Symbol *scope, Str name, Meanings *out) {
    const Symbol *object = own_object(scope);
    if (object && str_eq(name, STR("self"))) {
        meanings_add(lookup->inquiry, out, object);
        return;
    }
    if (object && str_eq(name, STR("super"))) {
        lookup_bases(lookup, object, out);
        return;
    }
    for (const Symbol *outer = scope; outer->parent; outer = outer->parent) {
        if (outer->kind == SYMBOL_CLASS && scope->file->language->implicit_self)
            lookup_class_member(lookup, outer, name, true, out);
        else if (outer->kind == SYMBOL_FUNCTION || outer == scope)
            lookup_declared(lookup, outer, name, out);
        if (out->len)
            return;
    }
    lookup_at_top(lookup, scope->file, name, out);
}

static bool same_word(Str a, Str b) {
    return a.len && a.len == b.len && strncasecmp(a.ptr, b.ptr, a.len) == 0;
}

void lookup_qualified(Lookup *lookup, const Symbol *scope, Str qualifier, Str name, Meanings *out) {
    const Summary *from = scope->file;
    if (from->language->modules != MODULES_NAMESPACE && from->language->modules != MODULES_CRATE)
        return;
    SymbolList all = namesakes(lookup, name);
    EACH (symbol, all) {
        const Summary *file = (*symbol)->file;
        Str leaf = file_name_of(file->source);
        bool by_place = from->language->modules == MODULES_CRATE &&
                        file->source->project == from->source->project &&
                        (same_word(qualifier, str_cut(&leaf, '.')) ||
                         same_word(qualifier, str_after_last(file->folder, '/')));
        if (is_global(*symbol) && file->language == from->language &&
            (by_place || same_word(qualifier, str_after_last(file->package, '.'))))
            meanings_add(lookup->inquiry, out, *symbol);
    }
    prefer_project(out, 0, from);
}
