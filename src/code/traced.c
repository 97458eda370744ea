#include "code/traced.h"

#include "facts/flat.h"
#include "facts/flat_parts.h"

bool traced_calls(const WatchedCode *code, Evidence named, Str traced) {
    for (Str name = flat_next_name(&traced); name.len; name = flat_next_name(&traced))
        if (str_starts(traced, STR("(")) && code_speaks_of(code, named, name))
            return true;
    return false;
}

bool traced_shows_chance(const WatchedCode *code, Str traced) {
    return traced_calls(code, EVIDENCE_GROWTH, traced) &&
           !traced_calls(code, EVIDENCE_POWER, traced);
}

static bool shows_growth(const WatchedCode *code, Str traced) {
    return code_speaks_of(code, EVIDENCE_GROWTH, traced) ||
           traced_calls(code, EVIDENCE_GIVES_DELAY, traced);
}

bool computed_wait_grows(const WatchedCode *code, Str traced) {
    Str parameters, body;
    if (shows_growth(code, traced))
        return true;
    if (!flat_split(traced, STR("=>"), &parameters, &body) &&
        !flat_split(traced, STR(":"), &parameters, &body))
        return code_speaks_of(code, EVIDENCE_GIVES_DELAY, traced) ||
               code_speaks_of(code, EVIDENCE_ATTEMPT, traced);
    for (Str name = flat_next_name(&parameters); name.len; name = flat_next_name(&parameters))
        if (!str_eq(name, STR("_")) && flat_mentions(body, name))
            return true;
    return false;
}

bool callback_backs_off(const WatchedCode *code, Str traced) {
    return traced_calls(code, EVIDENCE_SLEEP, traced) &&
           code_speaks_of(code, EVIDENCE_GROWTH, traced);
}

bool body_tests_limit(const WatchedCode *code, const Symbol *function) {
    const Unit *unit = unit_lexed(code->judge, function->file);
    Str body =
        unit ? flatten(code_arena(code), unit->tokens, NULL, function->span, FLAT_WHOLE) : (Str){0};
    return !unit || code_speaks_of(code, EVIDENCE_LIMIT_TEST, body) ||
           code_speaks_of(code, EVIDENCE_ATTEMPT_TEST, body);
}
