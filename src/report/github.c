// GitHub Actions workflow commands, which the runner turns into annotations.
#include "report/formats.h"

// The runner decodes these bytes, and no others.
#define MESSAGE_SPECIALS "%\r\n"
#define PROPERTY_SPECIALS MESSAGE_SPECIALS ":,"

static void add_escaped(Printer *printer, Str text, const char *specials) {
    Buffer encoded = {.arena = printer->arena};
    for (size_t at = 0; at < text.len; at++) {
        char byte = text.ptr[at];
        if (byte && strchr(specials, byte))
            buffer_format(&encoded, "%%%02X", (unsigned char)byte);
        else
            buffer_add_byte(&encoded, byte);
    }
    add_terminal_safe(&printer->out, buffer_str(&encoded));
}

void print_github(Printer *printer, ReportItems items) {
    Buffer *out = &printer->out;
    EACH (item, items) {
        buffer_format(out, "::%s file=", item->severity == SEVERITY_WARNING ? "warning" : "notice");
        add_escaped(printer, root_name(printer->arena, printer->root, item->at.file),
                    PROPERTY_SPECIALS);
        buffer_format(out, ",line=%u,col=%u,title=%s::", item->at.line, item->at.column,
                      item->rule->id);
        add_escaped(printer, item->message, MESSAGE_SPECIALS);
        buffer_add_byte(out, '\n');
    }
}
