#include "code/watched.h"

#include "base/buffer.h"
#include "base/sort.h"

enum { MOST_EXTENTS = 16 };

Targets targets_in(Targets all, Span span) {
    COUNT_LEADING(first, target, all, target->chain.end <= span.first);
    COUNT_LEADING(end, target, all, target->chain.end <= span.end);
    return first < end ? (Targets){all.items + first, end - first} : (Targets){0};
}

void policy_note(const WatchedCode *code, Policy *policy, uint32_t token, const char *format, ...) {
    Buffer text = {.arena = code_arena(code)};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    PUSH(text.arena, &policy->notes, (Note){unit_place(code->unit, token), buffer_str(&text)});
}

void policy_rests_on(const WatchedCode *code, Policy *policy, SymbolList symbols) {
    EACH (symbol, symbols) {
        if ((*symbol)->kind == SYMBOL_IMPORT || span_empty((*symbol)->span) ||
            policy->extents.len == MOST_EXTENTS)
            continue;
        const Unit *unit = unit_lexed(code->judge, (*symbol)->file);
        if (unit)
            PUSH(code_arena(code), &policy->extents, unit_extent(unit, (*symbol)->span));
    }
}
