#include "report/totals.h"

#include "base/sort.h"
#include "report/groups.h"
#include "report/json.h"

#include <inttypes.h>

typedef enum { PAID_CALLS, WARNINGS, INFOS, BLIND_SPOTS, COLUMN_COUNT } Column;

static const struct {
    const char *heading, *key;
} columns[COLUMN_COUNT] = {
    [PAID_CALLS] = {"paid calls", "paid_calls"},
    [WARNINGS] = {"warnings", "warnings"},
    [INFOS] = {"infos", "infos"},
    [BLIND_SPOTS] = {"blind spots", "blind_spots"},
};

typedef struct {
    Str name;
    size_t counts[COLUMN_COUNT];
    Product worst;
    uint64_t worst_known; // the greatest of those with no unknown factor
} Row;

typedef VEC(Row *) Rows;

typedef struct {
    Groups groups;
    Table by_name;
    Rows rows;
} Totals;

// `column` may be COLUMN_COUNT, to count nothing.
static void add(Totals *totals, const SourceFile *file, Column column, Product worst) {
    Arena *arena = totals->groups.arena;
    StrList names = groups_of(&totals->groups, file);
    EACH (name, names) {
        Row *row = table_obtain(arena, &totals->by_name, *name, sizeof *row);
        if (!row->name.len) {
            row->name = *name;
            PUSH(arena, &totals->rows, row);
        }
        if (column < COLUMN_COUNT)
            row->counts[column]++;
        row->worst = product_max(row->worst, worst);
        if (product_exact(worst) > row->worst_known)
            row->worst_known = product_exact(worst);
    }
}

static int worst_first(const void *a, const void *b) {
    const Row *first = *(Row *const *)a, *second = *(Row *const *)b;
    int order = compare_numbers(second->counts[WARNINGS], first->counts[WARNINGS]);
    order = order ? order : compare_numbers(second->counts[INFOS], first->counts[INFOS]);
    order = order ? order : compare_numbers(second->worst.endless, first->worst.endless);
    order = order ? order : compare_numbers(second->worst.at_least, first->worst.at_least);
    order = order ? order : compare_numbers(second->counts[PAID_CALLS], first->counts[PAID_CALLS]);
    return order ? order : str_compare(first->name, second->name);
}

static void add_json_row(Buffer *out, const Row *row) {
    buffer_add(out, STR("{\"name\":"));
    add_json_string(out, row->name);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        buffer_format(out, ",\"%s\":%zu", columns[column].key, row->counts[column]);
    json_add_count(out, "worst_case", row->worst_known);
    json_add_count(out, "worst_case_at_least", row->worst.at_least);
    buffer_format(out, ",\"unlimited\":%s}\n", row->worst.endless ? "true" : "false");
}

static Str worst_case_text(Arena *arena, Product worst) {
    if (worst.endless)
        return STR("unlimited");
    if (!worst.at_least)
        return STR("unknown");
    return str_format(arena, "%" PRIu64 "%s", worst.at_least, worst.open ? "+" : "");
}

static void add_padded(Buffer *out, Str text, size_t width) {
    buffer_add(out, text);
    for (size_t used = utf16_length(text); used < width; used++)
        buffer_add_byte(out, ' ');
}

// In the log of a GitHub job, a line that starts with `::` is a command.
static Str shown_name(Arena *arena, const Row *row) {
    bool guarded = str_starts(str_trim(row->name), STR("::"));
    return terminal_safe(arena, CONCAT(arena, guarded ? STR("./") : STR(""), row->name));
}

static void add_table(Printer *printer, Rows rows) {
    Buffer *out = &printer->out;
    Str heading = printer->options->summary == GROUP_BY_OWNER ? STR("owner") : STR("project");
    size_t width = heading.len;
    EACH (row, rows) {
        size_t own = utf16_length(shown_name(printer->arena, *row));
        width = own > width ? own : width;
    }
    add_padded(out, heading, width);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        buffer_format(out, "  %s", columns[column].heading);
    buffer_add(out, STR("  worst case\n"));
    EACH (row, rows) {
        add_padded(out, shown_name(printer->arena, *row), width);
        for (Column column = 0; column < COLUMN_COUNT; column++)
            buffer_format(out, "  %*zu", (int)strlen(columns[column].heading),
                          (*row)->counts[column]);
        buffer_format(out, "  %10s\n", worst_case_text(printer->arena, (*row)->worst).ptr);
    }
}

Str print_totals(Printer *printer, const ReportInput *input, ReportItems items) {
    Totals totals = {.groups = {.arena = printer->arena,
                                .root = printer->root,
                                .by = printer->options->summary}};
    Str error = groups_open(&totals.groups, inventory_repositories(input->inventory));
    if (error.len)
        return error;
    EACH (call, input->calls)
        add(&totals, call->at.file, PAID_CALLS, call->worst_case);
    // These count whether they are shown or not. Every retry has a finding of the first rule.
    EACH (finding, input->findings)
        if (finding->rule == RULE_STORM)
            add(&totals, finding->at.file, COLUMN_COUNT, finding->worst_case);
        else if (finding->rule == RULE_BLIND_SPOT)
            add(&totals, finding->at.file, BLIND_SPOTS, (Product){0});
    EACH (item, items)
        if (item->severity != SEVERITY_NOTE)
            add(&totals, item->at.file, item->severity == SEVERITY_WARNING ? WARNINGS : INFOS,
                (Product){0});
    SORT(totals.rows, worst_first);
    if (printer->options->format == FORMAT_JSON)
        EACH (row, totals.rows)
            add_json_row(&printer->out, *row);
    else
        add_table(printer, totals.rows);
    return (Str){0};
}
