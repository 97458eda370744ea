#include "path/scene.h"

#include "base/buffer.h"

enum { MOST_EXTENTS = 16 };

static size_t first_from(Targets all, uint32_t token) {
    size_t low = 0, high = all.len;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (all.items[middle].chain.end <= token)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Targets targets_in(Targets all, Span span) {
    size_t first = first_from(all, span.first), end = first_from(all, span.end);
    return first < end ? (Targets){all.items + first, end - first} : (Targets){0};
}

void policy_note(const Scene *scene, Policy *policy, uint32_t token, const char *format, ...) {
    Buffer text = {.arena = scene_arena(scene)};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    PUSH(text.arena, &policy->notes, (Note){unit_place(scene->unit, token), buffer_str(&text)});
}

void policy_rests_on(const Scene *scene, Policy *policy, SymbolList symbols) {
    EACH (symbol, symbols) {
        if ((*symbol)->kind == SYMBOL_IMPORT || span_empty((*symbol)->span) ||
            policy->extents.len == MOST_EXTENTS)
            continue;
        const Unit *unit = unit_lexed(scene->judge, (*symbol)->file);
        if (unit)
            PUSH(scene_arena(scene), &policy->extents, unit_extent(unit, (*symbol)->span));
    }
}
