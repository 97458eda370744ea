#include "judge/configured.h"

#include "code/givens.h"
#include "facts/flat.h"

typedef struct {
    bool found, unknown, by_default;
    uint32_t attempts;
} Configured;

// Takes each `….option = value` among the statements of `node`.
static void read_statements(Judge *judge, const Unit *unit, const Node *node,
                            const CallPattern *sdk, Configured *configured) {
    Arena *arena = judge->resolver.arena;
    EACH_CHILD (child, node)
        read_statements(judge, unit, child, sdk, configured);
    if (node->kind != NODE_STATEMENT || node->op != TOKEN_ASSIGN)
        return;
    Str name = flat_name(unit->tokens, node->target.end - 1);
    Match match;
    if (!regex_find(judge->resolver.matcher, sdk->retries_option, name, &match) ||
        match.whole.len != name.len)
        return;
    Constant count = usual_count(judge, (View){unit_scope(unit, node), NULL},
                                 flatten(arena, unit->tokens, node, node->value, FLAT_VALUE));
    uint64_t attempts = usual_attempts(count, 1);
    configured->found = true;
    configured->unknown |= !attempts || attempts > UINT32_MAX;
    configured->by_default |= count.only_default;
    if (attempts > configured->attempts)
        configured->attempts = (uint32_t)attempts;
}

static void read_file(Judge *judge, const Summary *file, const CallPattern *sdk,
                      Configured *configured) {
    EACH (site, file->sites) {
        const Unit *unit = found_in(&judge->resolver, sdk->configured_by, site->text)
                               ? unit_of(judge, file)
                               : NULL;
        if (!unit)
            continue;
        EACH_CHILD (block, unit->owners[site->token])
            if (block->embedded)
                read_statements(judge, unit, block, sdk, configured);
    }
}

// The call names the SDK, so only the files that the sieve kept can hold it.
static const Configured *configuration_of(Judge *judge, Map *known, const CallPattern *sdk) {
    const Resolver *resolver = &judge->resolver;
    Configured *configured = map_get(known, sdk, 0);
    if (configured)
        return configured;
    configured = map_obtain(resolver->arena, known, sdk, 0, sizeof *configured);
    for (FileId id = 0; id < resolver->program->files.len; id++) {
        const Summary *file =
            resolver->program->files.items[id]->sieved ? program_summary(resolver, id) : NULL;
        if (file)
            read_file(judge, file, sdk, configured);
    }
    return configured;
}

void apply_configured_retries(Judge *judge, const Payments *payments) {
    Map known = {0};
    for (size_t file = 0; file < judge->resolver.program->files.len; file++) {
        EACH (each, payments[file]) {
            Payment *payment = *each;
            const CallPattern *sdk = payment->sdk;
            if (payment->next || !sdk || !sdk->configured_by ||
                payment->sdk_attempts != sdk->attempts)
                continue;
            const Configured *configured = configuration_of(judge, &known, sdk);
            if (configured->found) {
                payment->sdk_attempts =
                    configured->unknown ? ATTEMPTS_UNKNOWN : configured->attempts;
                payment->sdk_default = configured->by_default;
            }
        }
    }
}
