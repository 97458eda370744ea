#include "program/program.h"

#include "facts/phrase.h"

static void list_under(Arena *arena, Table *index, Str name, const Symbol *symbol) {
    SymbolList *list = table_obtain(arena, index, name, sizeof *list);
    PUSH(arena, list, symbol);
}

static void list_by_types(Arena *arena, Table *index, const Symbol *symbol) {
    for (const Value *value = symbol->values; value; value = value->next) {
        Str rest = value->kind == VALUE_TYPE ? value->text : (Str){0};
        for (Str type = phrase_next_name(&rest); type.len; type = phrase_next_name(&rest))
            list_under(arena, index, str_after_last(type, '.'), symbol);
    }
}

static void index_scope(Arena *arena, Program *program, const Symbol *symbol) {
    if (symbol->name.len)
        list_under(arena, &program->definitions, symbol->name, symbol);
    if (symbol->kind == SYMBOL_CLASS)
        list_by_types(arena, &program->heirs, symbol);
    else if (symbol->provides)
        list_by_types(arena, &program->providers, symbol);
}

// Where imports name files, a variable is always reached through its file.
static void index_variables(Arena *arena, Program *program, const Summary *summary) {
    if (summary->language->modules != MODULES_FOLDER &&
        summary->language->modules != MODULES_NAMESPACE)
        return;
    for (size_t i = 0; i < summary->slot_count; i++) {
        const Symbol *symbol = summary->slots[i];
        if (symbol && symbol->kind == SYMBOL_VARIABLE && symbol->parent == summary->root)
            list_under(arena, &program->definitions, symbol->name, symbol);
    }
}

Program *program_build(Arena *arena, Summaries summaries, const Patterns *patterns,
                       const Modules *modules) {
    Program *program = NEW(arena, Program);
    *program = (Program){.summaries = summaries, .patterns = patterns, .modules = modules};
    EACH (summary, summaries) {
        *map_slot(arena, &program->by_source, (*summary)->source, 0) = (void *)*summary;
        EACH (scope, (*summary)->scopes)
            index_scope(arena, program, *scope);
        index_variables(arena, program, *summary);
    }
    return program;
}

const Summary *program_summary(const Program *program, const SourceFile *file) {
    return map_get(&program->by_source, file, 0);
}

SymbolList program_list(const Table *index, Str name) {
    const SymbolList *list = table_get(index, name);
    return list ? *list : (SymbolList){0};
}

Summaries program_imported(Arena *arena, const Program *program, const Summary *from, Str module) {
    Summaries found = {0};
    if (!program->modules)
        return found;
    SourceFiles files = modules_find(arena, program->modules, from->source, module);
    EACH (file, files) {
        const Summary *summary = program_summary(program, *file);
        if (summary)
            PUSH(arena, &found, summary);
    }
    return found;
}

void *inquiry_recall(const Inquiry *inquiry, const Symbol *symbol, Question question) {
    return map_get(inquiry->memo, symbol, question);
}

void *inquiry_remember(const Inquiry *inquiry, const Symbol *symbol, Question question,
                       size_t size) {
    return map_obtain(inquiry->arena, inquiry->memo, symbol, question, size);
}

bool speaks_of(const Inquiry *inquiry, const Symbol *scope, Evidence evidence, Str text) {
    const Regex *regex =
        patterns_evidence(inquiry->program->patterns, scope->file->language->id, evidence);
    return regex_find_in_words(inquiry->matcher, inquiry->arena, regex, text);
}
