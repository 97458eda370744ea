#include "report/select.h"

#include "base/sort.h"
#include "report/fingerprint.h"
#include "report/ignores.h"
#include "report/relevance.h"
#include "settings/settings.h"

// Why an item is left out, if it is.
typedef enum { SHOWN, UNWANTED, SUPPRESSED, UNCHANGED, BASELINED } Fate;

// Sorted items, each with its fate.
typedef struct {
    ReportItem *items;
    Fate *fates;
    size_t len;
} Group;

int compare_places(Place a, Place b) {
    int order = str_compare(a.file->path, b.file->path);
    order = order ? order : compare_numbers(a.line, b.line);
    return order ? order : compare_numbers(a.column, b.column);
}

// Nested retries share a place, so every field counts: the order must not depend on the threads.
static int compare_items(const void *a, const void *b) {
    const ReportItem *first = a, *second = b;
    int order = compare_places(first->at, second->at);
    order = order ? order : compare_numbers(own_severity(second), own_severity(first));
    order = order ? order : strcmp(first->rule->id, second->rule->id);
    order = order ? order : str_compare(first->message, second->message);
    return order ? order : compare_numbers(first->content, second->content);
}

static ReportItems sorted_items(Arena *arena, Findings findings) {
    ReportItems items = {0};
    EACH (finding, findings) {
        ReportItem item = {
            .rule = rule_of(finding->rule),
            .severity = chosen_severity(&finding->at.file->settings->choices, finding->rule,
                                        finding->severity),
            .at = finding->at,
            .message = finding->message,
            .finding = finding,
            .content = finding->content,
        };
        PUSH(arena, &items, item);
    }
    SORT(items, compare_items);
    return items;
}

// Sound retries and unused comments are neither suppressed nor kept in a baseline.
static bool is_fault(const ReportItem *item) {
    return item->finding && item->severity != SEVERITY_NOTE;
}

// If not, a finding that a comment or a baseline's entry is for may have been missed.
static bool was_judged(const Selection *selection, const SourceFile *file) {
    return !inventory_complained_of(selection->input->inventory, file);
}

static void apply_ignores(const Selection *selection, const SourceFile *file, Group group,
                          ReportItems *unused) {
    Arena scratch = {0};
    Str text = {0};
    Ignores *ignores = inventory_read(selection->input->inventory, file, &scratch, &text)
                           ? ignores_read(&scratch, file, text)
                           : NULL;
    for (size_t at = 0; ignores && at < group.len; at++) {
        ReportItem *item = &group.items[at];
        if (is_fault(item) && ignores_suppress(selection->arena, ignores, item) &&
            group.fates[at] == SHOWN)
            group.fates[at] = SUPPRESSED;
    }
    if (ignores && selection->options->unused_ignores && was_judged(selection, file))
        ignores_add_unused(selection->arena, ignores, unused);
    arena_free(&scratch);
}

// Returns the comments that suppress nothing, if they are asked for.
static ReportItems suppress(const Selection *selection, Group all) {
    ReportItems unused = {0};
    Table visited = {0};
    for (size_t first = 0, end = 0; first < all.len; first = end) {
        const SourceFile *file = all.items[first].at.file;
        while (end < all.len && all.items[end].at.file == file)
            end++;
        Group group = {&all.items[first], &all.fates[first], end - first};
        apply_ignores(selection, file, group, &unused);
        table_add(selection->arena, &visited, file->path);
    }
    if (!selection->options->unused_ignores)
        return unused;
    EACH (file, selection->scanned) {
        if ((*file)->has_directives && was_judged(selection, *file) &&
            !table_get(&visited, (*file)->path))
            apply_ignores(selection, *file, (Group){0}, &unused);
    }
    return unused;
}

static bool is_gone(Arena *arena, Str name, const void *root) {
    return root_lacks(arena, root, name);
}

typedef enum { CLAIM_OWN_ENTRY, CLAIM_MOVED_ENTRY } Claim;

static bool claim_entry(Arena *arena, Ledger *ledger, Str line, Claim kind) {
    if (kind == CLAIM_OWN_ENTRY)
        return baseline_claim(&ledger->baseline, line);
    bool claimed = baseline_claim_moved(arena, &ledger->baseline, line, is_gone, &ledger->root);
    ledger->moved += claimed;
    return claimed;
}

// Lets each item of one fate use up an entry of its baseline, if it has none yet.
static void claim(const Selection *selection, Group all, Fate claimant, Claim kind) {
    Arena *arena = selection->arena;
    for (size_t at = 0; at < all.len; at++) {
        ReportItem *item = &all.items[at];
        if (all.fates[at] != claimant || !is_fault(item) ||
            item->suppression.kind == SUPPRESSED_BY_BASELINE)
            continue;
        Ledger *ledger = ledger_of(arena, selection->ledgers, item->at.file);
        if (!ledger)
            continue;
        Str line = baseline_line(arena, root_name(arena, &ledger->root, item->at.file), item);
        if (claimant == SHOWN && selection->options->baseline_use == BASELINE_WRITE) {
            baseline_add(arena, &ledger->baseline, line);
            ledger->recorded++;
        }
        if (!claim_entry(arena, ledger, line, kind))
            continue;
        item->suppression = (Suppression){.kind = SUPPRESSED_BY_BASELINE, .path = ledger->shown};
        if (claimant == SHOWN)
            all.fates[at] = BASELINED;
    }
}

static void apply_baselines(const Selection *selection, Group all) {
    for (Claim kind = CLAIM_OWN_ENTRY; kind <= CLAIM_MOVED_ENTRY; kind++) {
        // Of two copies of a loop, the one that the diff leaves alone is the old one.
        claim(selection, all, UNCHANGED, kind);
        claim(selection, all, SHOWN, kind);
        claim(selection, all, UNWANTED, kind);
    }
    Arena scratch = {0};
    EACH (file, selection->scanned) {
        Ledger *ledger = ledger_of(&scratch, selection->ledgers, *file);
        if (ledger && was_judged(selection, *file)) {
            Str name = root_name(&scratch, &ledger->root, *file);
            if (!(*file)->settings->choices.max_requests) // so nobody can tell what is over it
                baseline_claim_rule(&scratch, &ledger->baseline, name, rule_of(RULE_BUDGET));
            ledger->stale += baseline_drop_unclaimed(&scratch, &ledger->baseline, name);
        }
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

static bool is_open_blind_spot(const Selection *selection, const ReportItem *item) {
    return item->finding->rule == RULE_BLIND_SPOT &&
           item->suppression.kind == SUPPRESSED_BY_NOTHING && belongs_to_change(selection, item);
}

static ReportOutcome tally(const Selection *selection, Group all) {
    ReportOutcome outcome = {0};
    for (size_t at = 0; at < all.len; at++) {
        Fate fate = all.fates[at];
        bool hidden = fate == SUPPRESSED || fate == BASELINED;
        if (selection->options->list_suppressed ? hidden : fate == SHOWN)
            PUSH(selection->arena, &outcome.items, all.items[at]);
        outcome.blind_spots += fate == UNWANTED && is_open_blind_spot(selection, &all.items[at]);
        outcome.suppressed += fate == SUPPRESSED;
        outcome.unchanged += fate == UNCHANGED && is_fault(&all.items[at]);
        outcome.baselined += fate == BASELINED;
    }
    return outcome;
}

ReportOutcome select_items(const Selection *selection) {
    Arena *arena = selection->arena;
    const ReportInput *input = selection->input;
    ReportItems items = sorted_items(arena, input->findings);
    // Before any is left out, so that no option changes the fingerprint of a twin.
    set_fingerprints(arena, selection->root, items);

    Group all = {items.items, NEW_ARRAY(arena, Fate, items.len), items.len};
    for (size_t at = 0; at < all.len; at++)
        all.fates[at] = input->wanted(all.items[at].finding, input->context) ? SHOWN : UNWANTED;
    ReportItems unused = suppress(selection, all);
    for (size_t at = 0; at < all.len; at++) {
        if (all.fates[at] == SHOWN && !belongs_to_change(selection, &all.items[at]))
            all.fates[at] = UNCHANGED;
    }
    if (selection->ledgers.len)
        apply_baselines(selection, all);

    ReportOutcome outcome = tally(selection, all);
    set_fingerprints(arena, selection->root, unused);
    EACH (item, unused) {
        if (belongs_to_change(selection, item))
            PUSH(arena, &outcome.items, *item);
    }
    SORT(outcome.items, compare_items);
    return outcome;
}
