// SARIF 2.1.0, with the parts that GitHub code scanning reads.
#include "report/formats.h"
#include "report/ignores.h"

#include <ctype.h>
#include <inttypes.h>

#define SCHEMA                                                                                     \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

enum { LONGEST_MARKED_NAME = 200 };

// The last column converted. Going on from it keeps many findings on one long line cheap.
typedef struct {
    const char *line;
    size_t bytes, units;
} ColumnMark;

typedef struct {
    Printer *printer;
    Buffer *out;
    ColumnMark mark;
} Sarif;

// SARIF allows a level only on a failure, and a sound retry is none.
static const char *const levels[] = {
    [SEVERITY_NOTE] = "\"kind\":\"informational\",\"level\":\"none\"",
    [SEVERITY_INFO] = "\"level\":\"note\"",
    [SEVERITY_WARNING] = "\"level\":\"warning\"",
};

// In a message, braces are placeholders and square brackets are links.
static void add_message(Sarif *sarif, const char *key, Str text) {
    Buffer plain = {.arena = sarif->printer->arena};
    for (size_t at = 0; at < text.len; at++) {
        char byte = text.ptr[at];
        if (byte == '{' || byte == '}')
            buffer_add_byte(&plain, byte);
        else if (byte == '[' || byte == ']')
            buffer_add_byte(&plain, '\\');
        buffer_add_byte(&plain, byte);
    }
    buffer_format(sarif->out, ",\"%s\":{\"text\":", key);
    add_json_string(sarif->out, buffer_str(&plain));
    buffer_add_byte(sarif->out, '}');
}

static void add_rule(Sarif *sarif, const Rule *rule) {
    buffer_format(sarif->out, "\n{\"id\":\"%s\"", rule->id);
    add_message(sarif, "shortDescription", str_of(rule->summary));
    add_message(sarif, "fullDescription", str_of(rule->description));
    add_message(sarif, "help", str_of(rule->help));
    buffer_add_byte(sarif->out, '}');
}

static size_t utf16_column(ColumnMark *mark, Str line, size_t offset) {
    if (mark->line != line.ptr)
        *mark = (ColumnMark){.line = line.ptr};
    mark->units += utf16_length(str_slice(line, mark->bytes, offset));
    mark->units -= utf16_length(str_slice(line, offset, mark->bytes));
    mark->bytes = offset;
    return mark->units + 1;
}

// How much to mark: the dotted name at the start of `text`, or else one character.
static size_t marked_length(Str text) {
    size_t len = 1;
    while (len < text.len && len < LONGEST_MARKED_NAME &&
           (isalnum((unsigned char)text.ptr[len]) || text.ptr[len] == '_' || text.ptr[len] == '.'))
        len++;
    return len;
}

static void add_physical_location(Sarif *sarif, Place at) {
    Printer *printer = sarif->printer;
    buffer_add(sarif->out, STR("\"physicalLocation\":{\"artifactLocation\":{\"uri\":\""));
    add_uri_path(sarif->out, root_name(printer->arena, printer->root, at.file));

    Str line = lines_text(&source_of(printer->sources, at.file)->lines, at.line);
    size_t offset = at.column && at.column <= line.len ? at.column - 1 : line.len;
    size_t column = utf16_column(&sarif->mark, line, offset);
    buffer_format(sarif->out,
                  "\",\"uriBaseId\":\"%%SRCROOT%%\"},\"region\":{\"startLine\":%u,"
                  "\"startColumn\":%zu,\"endLine\":%u,\"endColumn\":%zu}}",
                  at.line, column, at.line, column + marked_length(str_from(line, offset)));
}

static void add_related_location(Sarif *sarif, size_t id, Place at, Str text) {
    buffer_format(sarif->out, "{\"id\":%zu,", id);
    add_physical_location(sarif, at);
    add_message(sarif, "message", text);
    buffer_add_byte(sarif->out, '}');
}

static void add_related_locations(Sarif *sarif, const Finding *finding) {
    Arena *arena = sarif->printer->arena;
    size_t id = 1;
    buffer_add(sarif->out, STR(",\"relatedLocations\":["));
    add_related_location(sarif, id, finding->construct,
                         str_format(arena, "the %s that %s", form_name(finding->form),
                                    finding->rule == RULE_AGENT_LOOP ? "goes round" : "retries"));
    EACH (hop, finding->chain) {
        buffer_add_byte(sarif->out, ',');
        add_related_location(sarif, ++id, hop->at,
                             str_format(arena, "calls %.*s", STR_ARG(hop->text)));
    }
    buffer_add_byte(sarif->out, ']');
}

static void add_result(Sarif *sarif, const ReportItem *item) {
    unsigned rule_index = item->finding ? item->finding->rule : RULE_COUNT;
    buffer_format(sarif->out, "\n{\"ruleId\":\"%s\",\"ruleIndex\":%u,%s", item->rule->id,
                  rule_index, levels[item->severity]);
    add_message(sarif, "message", item->message);
    buffer_add(sarif->out, STR(",\"locations\":[{"));
    add_physical_location(sarif, item->at);
    buffer_add(sarif->out, STR("}]"));
    if (item->finding && !item->finding->of_whole_file)
        add_related_locations(sarif, item->finding);
    // The only key that GitHub reads.
    buffer_format(sarif->out,
                  ",\"partialFingerprints\":{\"primaryLocationLineHash\":\"%016" PRIx64 "\"}}",
                  item->fingerprint);
}

static void add_tool(Sarif *sarif) {
    const ReportOptions *options = sarif->printer->options;
    buffer_add(sarif->out, STR("\"tool\":{\"driver\":{\"name\":\"retrystorm\""));
    if (options->version)
        buffer_format(sarif->out, ",\"version\":\"%s\"", options->version);
    buffer_add(sarif->out, STR(",\"rules\":["));
    for (unsigned id = 0; id < RULE_COUNT; id++) {
        buffer_add(sarif->out, id ? STR(",") : STR(""));
        add_rule(sarif, rule_of((RuleId)id));
    }
    if (options->unused_ignores) {
        buffer_add_byte(sarif->out, ',');
        add_rule(sarif, unused_ignore_rule());
    }
    buffer_add(sarif->out, STR("\n]}}"));
}

void print_sarif(Printer *printer, ReportItems items) {
    Sarif sarif = {.printer = printer, .out = &printer->out};
    buffer_add(sarif.out, STR("{\"$schema\":\"" SCHEMA "\",\"version\":\"2.1.0\",\"runs\":[{"));
    add_tool(&sarif);
    buffer_add(sarif.out, STR(",\"columnKind\":\"utf16CodeUnits\",\"results\":["));
    EACH (item, items) {
        buffer_add(sarif.out, item == items.items ? STR("") : STR(","));
        add_result(&sarif, item);
    }
    buffer_add(sarif.out, STR("\n]}]}\n"));
}
