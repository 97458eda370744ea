// The format for people, editors and pipes: a compiler's lines, with grep's options.
#include "report/formats.h"

// Parameters of ECMA-48's SGR sequence.
#define COLOR_PATH "35"
#define COLOR_NUMBER "32"
#define COLOR_STRONG "1"
#define COLOR_FAINT "2"

enum { LONGEST_SOURCE_LINE = 500 };

static const char *const severity_colors[] = {
    [SEVERITY_NOTE] = "1;36",
    [SEVERITY_INFO] = "1;34",
    [SEVERITY_WARNING] = "1;33",
};

static void start_color(Printer *printer, const char *color) {
    if (printer->options->color)
        buffer_format(&printer->out, "\x1b[%sm", color);
}

static void end_color(Printer *printer) {
    start_color(printer, "0");
}

static void add_colored(Printer *printer, const char *color, Str text) {
    start_color(printer, color);
    add_terminal_safe(&printer->out, text);
    end_color(printer);
}

static void add_path(Printer *printer, const SourceFile *file, char separator) {
    if (printer->options->null) {
        buffer_add(&printer->out, file->path);
        buffer_add_byte(&printer->out, '\0');
        return;
    }
    add_colored(printer, COLOR_PATH, path_for_line_start(printer->arena, file->path));
    buffer_add_byte(&printer->out, separator);
}

static void add_place(Printer *printer, Place at) {
    add_path(printer, at.file, ':');
    start_color(printer, COLOR_NUMBER);
    buffer_format(&printer->out, "%u:%u", at.line, at.column);
    end_color(printer);
    buffer_add(&printer->out, STR(": "));
}

static void add_message(Printer *printer, Place at, Severity severity, Str message) {
    add_place(printer, at);
    add_colored(printer, severity_colors[severity], str_of(severity_name(severity)));
    buffer_add(&printer->out, STR(": "));
    add_terminal_safe(&printer->out, message);
}

static void end_with_tag(Printer *printer, Str name) {
    buffer_add_byte(&printer->out, ' ');
    add_colored(printer, COLOR_FAINT, str_format(printer->arena, "[%.*s]", STR_ARG(name)));
    buffer_add_byte(&printer->out, '\n');
}

static void add_source_line(Printer *printer, uint32_t number, Str text, bool marked) {
    start_color(printer, marked ? COLOR_STRONG : COLOR_FAINT);
    buffer_format(&printer->out, "%c%5u |%s", marked ? '>' : ' ', number, text.len ? " " : "");
    end_color(printer);
    size_t shown = text.len < LONGEST_SOURCE_LINE ? text.len : LONGEST_SOURCE_LINE;
    while (shown && shown < text.len && (text.ptr[shown] & 0xc0) == 0x80)
        shown--;
    add_terminal_safe(&printer->out, str_slice(text, 0, shown));
    buffer_add(&printer->out, shown < text.len ? STR(" [...]\n") : STR("\n"));
}

static void add_source(Printer *printer, Place at) {
    const ReportOptions *options = printer->options;
    const Source *source = source_of(printer->sources, at.file);
    uint32_t first = at.line > options->before ? at.line - options->before : 1;
    uint64_t last = (uint64_t)at.line + options->after;
    for (uint32_t line = first; line <= last && line <= source->line_count; line++)
        add_source_line(printer, line, lines_text(&source->lines, line), line == at.line);
}

static Str describe_suppression(Arena *arena, const Suppression *suppression) {
    if (suppression->kind == SUPPRESSED_BY_BASELINE)
        return str_format(arena, "; in the baseline %.*s", STR_ARG(suppression->path));
    if (!suppression->reason.len)
        return str_format(arena, "; ignored at line %u, with no reason", suppression->line);
    return str_format(arena, "; ignored at line %u: %s", suppression->line,
                      suppression->reason.ptr);
}

void print_notes(Printer *printer, Notes notes) {
    EACH (note, notes) {
        add_message(printer, note->at, SEVERITY_NOTE, note->text);
        buffer_add_byte(&printer->out, '\n');
    }
}

static void add_item(Printer *printer, const ReportItem *item) {
    add_message(printer, item->at, item->severity, item->message);
    if (item->suppression.kind != SUPPRESSED_BY_NOTHING)
        add_terminal_safe(&printer->out, describe_suppression(printer->arena, &item->suppression));
    end_with_tag(printer, str_of(item->rule->id));
    if (printer->options->show_source)
        add_source(printer, item->at);
    if (printer->options->explain && item->finding)
        print_notes(printer, item->finding->explanation);
}

static void add_file(Printer *printer, const SourceFile *file, size_t count) {
    bool counted = printer->options->listing == LIST_COUNTS;
    add_path(printer, file, counted ? ':' : '\n');
    if (counted)
        buffer_format(&printer->out, "%zu\n", count);
}

void print_text(Printer *printer, ReportItems items) {
    Listing listing = printer->options->listing;
    size_t in_file = 0;
    EACH (item, items) {
        in_file++;
        if (listing != LIST_FILES && listing != LIST_COUNTS) {
            add_item(printer, item);
        } else if (item + 1 == items.items + items.len || item[1].at.file != item->at.file) {
            add_file(printer, item->at.file, in_file);
            in_file = 0;
        }
    }
}

void print_calls(Printer *printer, PaidCalls calls) {
    EACH (call, calls) {
        add_place(printer, call->at);
        add_terminal_safe(&printer->out, call->name);
        end_with_tag(printer, call->pattern->name);
    }
}
