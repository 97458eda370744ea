// JSON Lines: one object for each item, with every key always present.
#include "report/json.h"

#include "report/formats.h"

#include <inttypes.h>

static const char *const cap_names[] = {
    [CAP_NONE] = "none",
    [CAP_COUNT] = "count",
    [CAP_TIME] = "time",
};

static const char *const wait_names[] = {
    [WAIT_NONE] = "none",
    [WAIT_FIXED] = "fixed",
    [WAIT_BACKOFF] = "backoff",
};

// The keys of add_policy for a blind spot, and those of add_finding for an item with no construct.
#define NO_POLICY                                                                                  \
    ",\"sdk\":null,\"cap\":null,\"attempts\":null,\"wait\":null,\"worst_case\":null,"              \
    "\"worst_case_at_least\":null"
static const char no_finding[] = ",\"construct\":null" NO_POLICY ",\"chain\":[],\"notes\":[]";

static void add_text(Buffer *out, const char *key, Str text) {
    buffer_format(out, ",\"%s\":", key);
    add_json_string(out, text);
}

void json_add_count(Buffer *out, const char *key, uint64_t count) {
    if (count)
        buffer_format(out, ",\"%s\":%" PRIu64, key, count);
    else
        buffer_format(out, ",\"%s\":null", key);
}

static void add_worst_case(Buffer *out, Product requests) {
    json_add_count(out, "worst_case", product_exact(requests));
    json_add_count(out, "worst_case_at_least", requests.at_least);
}

static void open_object_at(Buffer *out, Place at) {
    buffer_add(out, STR("{\"path\":"));
    add_json_string(out, at.file->path);
    json_add_count(out, "line", at.line);
    json_add_count(out, "column", at.column);
    json_add_count(out, "cell", at.cell);
}

static void add_notes(Buffer *out, const char *key, const char *text_key, Notes notes) {
    buffer_format(out, ",\"%s\":[", key);
    EACH (note, notes) {
        if (note != notes.items)
            buffer_add_byte(out, ',');
        open_object_at(out, note->at);
        add_text(out, text_key, note->text);
        buffer_add_byte(out, '}');
    }
    buffer_add_byte(out, ']');
}

static void add_policy(Buffer *out, const Finding *finding) {
    add_text(out, "sdk", finding->sdk);
    add_text(out, "cap", str_of(cap_names[finding->cap]));
    json_add_count(out, "attempts", finding->attempts);
    add_text(out, "wait", str_of(wait_names[finding->wait]));
    add_worst_case(out, finding->worst_case);
}

static void add_finding(Buffer *out, const Finding *finding) {
    buffer_add(out, STR(",\"construct\":"));
    open_object_at(out, finding->construct);
    add_text(out, "kind", str_of(form_name(finding->form)));
    buffer_add_byte(out, '}');
    if (finding->rule == RULE_BLIND_SPOT)
        buffer_add(out, STR(NO_POLICY));
    else
        add_policy(out, finding);
    add_notes(out, "chain", "name", finding->chain);
    add_notes(out, "notes", "message", finding->explanation);
}

static void add_suppression(Buffer *out, const Suppression *suppression) {
    if (suppression->kind == SUPPRESSED_BY_NOTHING) {
        buffer_add(out, STR(",\"suppression\":null"));
        return;
    }
    buffer_format(out, ",\"suppression\":{\"kind\":\"%s\"",
                  suppression->kind == SUPPRESSED_BY_COMMENT ? "comment" : "baseline");
    add_text(out, "path", suppression->path);
    json_add_count(out, "line", suppression->line);
    if (suppression->reason.len)
        add_text(out, "reason", suppression->reason);
    else
        buffer_add(out, STR(",\"reason\":null"));
    buffer_add_byte(out, '}');
}

void print_json(Printer *printer, ReportItems items) {
    Buffer *out = &printer->out;
    EACH (item, items) {
        open_object_at(out, item->at);
        add_text(out, "severity", str_of(severity_name(item->severity)));
        add_text(out, "rule", str_of(item->rule->id));
        add_text(out, "message", item->message);
        if (item->finding && !item->finding->of_whole_file)
            add_finding(out, item->finding);
        else
            buffer_add(out, str_of(no_finding));
        buffer_format(out, ",\"fingerprint\":\"%016" PRIx64 "\"", item->fingerprint);
        add_suppression(out, &item->suppression);
        buffer_add(out, STR("}\n"));
    }
}

static void add_retry(Buffer *out, const RetryRecord *retry) {
    open_object_at(out, retry->construct);
    add_text(out, "kind", str_of(form_name(retry->form)));
    add_text(out, "cap", str_of(cap_names[retry->cap]));
    json_add_count(out, "attempts", retry->attempts);
    add_text(out, "wait", str_of(wait_names[retry->wait]));
    add_worst_case(out, retry->worst_case);
    buffer_add_byte(out, '}');
}

void print_json_calls(Printer *printer, PaidCalls calls) {
    Buffer *out = &printer->out;
    EACH (call, calls) {
        open_object_at(out, call->at);
        add_text(out, "name", call->name);
        add_text(out, "pattern", call->pattern->name);
        add_text(out, "sdk", call->pattern->title);
        if (call->model.len)
            add_text(out, "model", call->model);
        else
            buffer_add(out, STR(",\"model\":null"));
        json_add_count(out, "sdk_attempts", call->sdk_attempts);
        add_worst_case(out, call->worst_case);
        buffer_add(out, STR(",\"retries\":["));
        EACH (retry, call->retries) {
            buffer_add(out, retry == call->retries.items ? STR("") : STR(","));
            add_retry(out, retry);
        }
        buffer_add(out, STR("]}\n"));
    }
}
