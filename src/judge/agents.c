#include "judge/agents.h"

#include "base/buffer.h"
#include "facts/call.h"
#include "facts/flat_parts.h"
#include "names/constant.h"

static bool is_given_infinity(const Resolver *resolver, const Symbol *scope, const Regex *option,
                              Str traced) {
    Match match;
    if (!regex_find(resolver->matcher, option, traced, &match) || !match.whole.len)
        return false;
    Str value = str_from(traced, (size_t)(match.whole.ptr - traced.ptr) + match.whole.len);
    if (!str_take(&value, STR("=")) && !str_take(&value, STR("(")))
        return false;
    size_t end = 0;
    while (end < value.len && !strchr(",;)}", value.ptr[end]))
        end = flat_skip(value, end);
    return constant_in(resolver, scope, str_slice(value, 0, end)).kind == CONSTANT_ENDLESS;
}

// Traced text shows the other calls of a variable as its settings. Their options are their own.
static Str without_other_calls(Arena *arena, Str traced, Str name) {
    Str mark = CONCAT(arena, STR(";."), name, STR("("));
    Buffer kept = {.arena = arena};
    for (size_t at = 0; at < traced.len;) {
        if (str_starts(str_from(traced, at), mark))
            at = flat_skip(traced, at + mark.len - 1);
        else
            buffer_add_byte(&kept, traced.ptr[at++]);
    }
    return buffer_str(&kept);
}

static void try_target(const WatchedCode *code, const Target *target, Constructs *found) {
    const Resolver *resolver = code_resolver(code);
    const CallPattern *sdk = target->payment->sdk;
    const Site *site = target->payment->site;
    Trace traced = trace(resolver, (View){site->scope, NULL},
                         site_call_text(code->judge, code->unit, site), TRACE_VALUES);
    traced.text = without_other_calls(resolver->arena, traced.text, site_name(site));
    if (!found_in(resolver, sdk->no_step_limit, traced.text) &&
        !is_given_infinity(resolver, site->scope, sdk->steps_option, traced.text))
        return;
    Span span = {target->chain.first, call_chain_end(code->unit->tokens, site->token)};
    Policy policy = {.via = sdk->section.title, .cap_fix = sdk->steps_fix};
    policy_note(code, &policy, span.first, "no limit: the loop of the %.*s is given none",
                STR_ARG(policy.via));
    policy_rests_on(code, &policy, traced.used);
    PUSH(code_arena(code), &found->agent_loops,
         (Construct){.form = FORM_WRAPPER,
                     .span = span,
                     .anchor = span.first,
                     .call = span.first,
                     .targets = {target, 1},
                     .policy = policy});
}

void find_framework_loops(const WatchedCode *code, Constructs *found) {
    EACH (target, code->targets) {
        const CallPattern *sdk = target->payment->next ? NULL : target->payment->sdk;
        if (sdk && !target->reference && (sdk->no_step_limit || sdk->steps_option))
            try_target(code, target, found);
    }
}
