#include "report/baseline.h"

#include "base/sort.h"
#include "report/escape.h"

#include <inttypes.h>

#define SIGNATURE "retrystorm-baseline "
#define VERSION "1"
#define DIGITS "0123456789"
#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { HASH_DIGITS = 16 };

typedef struct BaselineEntry {
    Str line;
    size_t copies, claimed;
    struct BaselineEntry *next_in_file, *next_alike;
} BaselineEntry;

Str baseline_line(Arena *arena, Str name, const ReportItem *item) {
    Buffer line = {.arena = arena};
    add_uri_path(&line, name);
    buffer_format(&line, " %s %s %016" PRIx64, item->rule->id, severity_name(own_severity(item)),
                  item->content);
    return buffer_str(&line);
}

void baseline_add(Arena *arena, Baseline *baseline, Str line) {
    BaselineEntry *entry = table_get(&baseline->by_line, line);
    if (!entry) {
        Str fields = line;
        void **first_in_file = table_slot(arena, &baseline->by_file, str_cut(&fields, ' '));
        void **first_alike = table_slot(arena, &baseline->by_finding, fields);
        entry = NEW(arena, BaselineEntry);
        *entry = (BaselineEntry){
            .line = line, .next_in_file = *first_in_file, .next_alike = *first_alike};
        *first_in_file = *first_alike = entry;
        *table_slot(arena, &baseline->by_line, line) = entry;
        PUSH(arena, &baseline->entries, entry);
    }
    entry->copies++;
}

static bool made_of(Str text, const char *alphabet) {
    for (size_t at = 0; at < text.len; at++) {
        if (!text.ptr[at] || !strchr(alphabet, text.ptr[at]))
            return false;
    }
    return text.len > 0;
}

static const char *header_fault(Str line) {
    Str version = str_from(line, STR(SIGNATURE).len);
    if (!str_starts(line, STR(SIGNATURE)) || !made_of(version, DIGITS))
        return "not a baseline: the first line must be \"" SIGNATURE VERSION "\"";
    if (!str_eq(version, STR(VERSION)))
        return "this release reads only baseline version " VERSION "; a newer one wrote this file";
    return NULL;
}

// A rule of a later release is no fault: its entries match nothing.
static const char *entry_fault(Str line) {
    if (made_of(str_slice(line, 0, 1), "<=>|"))
        return "unresolved merge conflict";
    Str path = str_cut(&line, ' '), rule = str_cut(&line, ' '), severity = str_cut(&line, ' ');
    bool known_severity = str_eq(severity, str_of(severity_name(SEVERITY_WARNING))) ||
                          str_eq(severity, str_of(severity_name(SEVERITY_INFO)));
    if (made_of(path, LOWER UPPER DIGITS "-._~/%") && made_of(rule, LOWER DIGITS "-") &&
        known_severity && made_of(line, DIGITS "abcdef") && line.len == HASH_DIGITS)
        return NULL;
    return "damaged entry: expected a path, a rule, a severity and 16 hex digits";
}

Str baseline_parse(Arena *arena, Baseline *baseline, Str source, Str text) {
    const char *fault = header_fault(str_trim(str_cut(&text, '\n')));
    size_t number = 1;
    while (text.len && !fault) {
        number++;
        Str line = str_trim(str_cut(&text, '\n'));
        fault = line.len ? entry_fault(line) : NULL;
        if (line.len && !fault)
            baseline_add(arena, baseline, line);
    }
    return fault ? str_format(arena, "%.*s:%zu: %s", STR_ARG(source), number, fault) : (Str){0};
}

bool baseline_claim(Baseline *baseline, Str line) {
    BaselineEntry *entry = table_get(&baseline->by_line, line);
    if (!entry || entry->claimed == entry->copies)
        return false;
    entry->claimed++;
    return true;
}

static Str name_of(Arena *arena, const BaselineEntry *entry) {
    Str line = entry->line;
    return uri_path_decoded(arena, str_cut(&line, ' '));
}

bool baseline_claim_moved(Arena *arena, Baseline *baseline, Str line, FileIsGone *is_gone,
                          const void *context) {
    Str finding = line;
    str_cut(&finding, ' ');
    for (BaselineEntry *entry = table_get(&baseline->by_finding, finding); entry;
         entry = entry->next_alike) {
        if (entry->claimed == entry->copies || !is_gone(arena, name_of(arena, entry), context))
            continue;
        entry->copies--;
        baseline_add(arena, baseline, line);
        return baseline_claim(baseline, line);
    }
    return false;
}

static BaselineEntry *first_of_file(Arena *arena, const Baseline *baseline, Str name) {
    Buffer path = {.arena = arena};
    add_uri_path(&path, name);
    return table_get(&baseline->by_file, buffer_str(&path));
}

void baseline_claim_rule(Arena *arena, Baseline *baseline, Str name, const Rule *rule) {
    for (BaselineEntry *entry = first_of_file(arena, baseline, name); entry;
         entry = entry->next_in_file) {
        Str fields = entry->line;
        str_cut(&fields, ' ');
        if (str_eq(str_cut(&fields, ' '), str_of(rule->id)))
            entry->claimed = entry->copies;
    }
}

size_t baseline_drop_unclaimed(Arena *arena, Baseline *baseline, Str name) {
    size_t dropped = 0;
    for (BaselineEntry *entry = first_of_file(arena, baseline, name); entry;
         entry = entry->next_in_file) {
        dropped += entry->copies - entry->claimed;
        entry->copies = entry->claimed;
    }
    return dropped;
}

static int compare_entries(const void *a, const void *b) {
    return str_compare((*(BaselineEntry *const *)a)->line, (*(BaselineEntry *const *)b)->line);
}

Str baseline_text(Arena *arena, Baseline *baseline) {
    SORT(baseline->entries, compare_entries);
    Buffer text = {.arena = arena};
    buffer_add(&text, STR(SIGNATURE VERSION "\n"));
    EACH (entry, baseline->entries) {
        for (size_t copy = 0; copy < (*entry)->copies; copy++)
            buffer_format(&text, "%.*s\n", STR_ARG((*entry)->line));
    }
    return buffer_str(&text);
}
