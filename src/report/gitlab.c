// GitLab's Code Quality report: one JSON array.
#include "report/formats.h"

#include <inttypes.h>

static const char *const severities[] = {
    [SEVERITY_NOTE] = "info",
    [SEVERITY_INFO] = "minor",
    [SEVERITY_WARNING] = "major",
};

void print_gitlab(Printer *printer, ReportItems items) {
    Buffer *out = &printer->out;
    buffer_add_byte(out, '[');
    EACH (item, items) {
        buffer_format(out, "%s\n{\"description\":", item == items.items ? "" : ",");
        add_json_string(out, item->message);
        buffer_format(out,
                      ",\"check_name\":\"%s\",\"fingerprint\":\"%016" PRIx64 "\","
                      "\"severity\":\"%s\",\"location\":{\"path\":",
                      item->rule->id, item->fingerprint, severities[item->severity]);
        add_json_string(out, root_name(printer->arena, printer->root, item->at.file));
        buffer_format(out, ",\"lines\":{\"begin\":%u}}}", item->at.line);
    }
    buffer_add(out, items.len ? STR("\n]\n") : STR("]\n"));
}
