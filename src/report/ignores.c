#include "report/ignores.h"

#include "base/lines.h"
#include "report/fingerprint.h"

#include <ctype.h>

#define MARK "retrystorm:"

typedef uint8_t RuleSet; // a bit for each RuleId
enum { ALL_RULES = (1 << RULE_COUNT) - 1, WHOLE_FILE = 0 };

typedef struct {
    Place at;
    Str text;
    uint32_t first_line, last_line; // those that it covers, or both WHOLE_FILE
    RuleSet rules;
    Str unknown_rule;
} Directive;

struct Ignores {
    VEC(Directive) directives;
    size_t line_count;
    RuleSet *covered, *used; // by line
};

const Rule *unused_ignore_rule(void) {
    static const Rule rule = {
        .id = "unused-ignore",
        .summary = "An ignore comment suppresses nothing",
        .description = "No finding of the rules that this comment names is in its reach. Left "
                       "in place, it would hide the next one.",
        .help = "Delete the comment, or move it to the first line of the retry that it is for.",
    };
    return &rule;
}

// Takes a whole word, and the blanks after it.
static bool take_word(Str *text, Str word) {
    Str rest = str_from(*text, word.len);
    bool goes_on = rest.len && (isalnum((unsigned char)rest.ptr[0]) || rest.ptr[0] == '-' ||
                                rest.ptr[0] == '_');
    if (!str_starts(*text, word) || goes_on)
        return false;
    *text = str_trim(rest);
    return true;
}

static RuleSet rule_named(Str name) {
    for (unsigned id = 0; id < RULE_COUNT; id++) {
        if (str_eq(name, str_of(rule_of((RuleId)id)->id)))
            return (RuleSet)(1U << id);
    }
    return 0;
}

// A name that is no rule suppresses nothing, so that a slip cannot hide more than was meant.
static void read_rules(Directive *directive, Str text) {
    if (!str_starts(text, STR("["))) {
        directive->rules = ALL_RULES;
        return;
    }
    text = str_from(text, 1);
    for (Str names = str_cut(&text, ']'); names.len;) {
        Str name = str_trim(str_cut(&names, ','));
        RuleSet rule = rule_named(name);
        directive->rules |= rule;
        if (!rule)
            directive->unknown_rule = name;
    }
}

// Documentation comments have more marks than the delimiter: `/**`, `///`, `//!`, `##`.
static Str without_decoration(Str comment) {
    while (comment.len && comment.ptr[0] && strchr("/*!# \t\r\n", comment.ptr[0]))
        comment = str_from(comment, 1);
    return comment;
}

static bool read_directive(Directive *directive, const Lexed *lexed, const Lines *lines,
                           const Token *comment) {
    uint32_t end = comment->start + comment->len;
    Str text = without_decoration(str_slice(lexed->tokens.text, comment->start, end));
    if (!str_starts(text, STR(MARK)))
        return false;
    Str rest = str_trim(str_from(text, STR(MARK).len));
    bool whole_file = take_word(&rest, STR("ignore-file"));
    if (!whole_file && !take_word(&rest, STR("ignore")))
        return false;
    read_rules(directive, rest);

    FileOffset start = lexed_file_offset(lexed, end - (uint32_t)text.len);
    Position position = lines_position(lines, start.offset);
    directive->at = (Place){directive->at.file, position.line, position.column, start.cell};
    directive->text = str_trim(text);
    if (!whole_file) {
        directive->first_line = position.line;
        directive->last_line =
            lines_position(lines, lexed_file_offset(lexed, end - 1).offset).line + 1;
    }
    return true;
}

Ignores *ignores_read(Arena *arena, const SourceFile *file, Str text) {
    if (!str_contains(text, STR(MARK)))
        return NULL;
    Lexed lexed = lex_file(arena, file->type, text);
    Lines lines = lines_index(arena, text);
    Ignores *ignores = NEW(arena, Ignores);
    ignores->line_count = lines.starts.len + 1; // a comment on the last line covers one more
    ignores->covered = NEW_ARRAY(arena, RuleSet, ignores->line_count + 1);
    ignores->used = NEW_ARRAY(arena, RuleSet, ignores->line_count + 1);
    EACH (comment, lexed.tokens.comments) {
        Directive directive = {.at.file = file};
        if (!read_directive(&directive, &lexed, &lines, comment))
            continue;
        for (uint32_t line = directive.first_line; line <= directive.last_line; line++)
            ignores->covered[line] |= directive.rules;
        PUSH(arena, &ignores->directives, directive);
    }
    return ignores->directives.len ? ignores : NULL;
}

bool ignores_suppress(Ignores *ignores, const Finding *finding) {
    bool construct_here = finding->construct.file == finding->at.file;
    const uint32_t lines[] = {WHOLE_FILE, finding->at.line,
                              construct_here ? finding->construct.line : WHOLE_FILE};
    RuleSet rule = (RuleSet)(1U << finding->rule);
    bool suppressed = false;
    for (size_t at = 0; at < COUNT_OF(lines); at++) {
        // The file may have shrunk since it was scanned.
        if (lines[at] <= ignores->line_count && (ignores->covered[lines[at]] & rule)) {
            ignores->used[lines[at]] |= rule;
            suppressed = true;
        }
    }
    return suppressed;
}

static bool in_use(const Ignores *ignores, const Directive *directive) {
    for (uint32_t line = directive->first_line; line <= directive->last_line; line++) {
        if (ignores->used[line] & directive->rules)
            return true;
    }
    return false;
}

static Str unused_message(Arena *arena, const Directive *directive) {
    if (!directive->unknown_rule.len)
        return STR("this ignore comment suppresses nothing");
    return str_format(arena, "this ignore comment suppresses nothing: no rule is named %.*s",
                      STR_ARG(directive->unknown_rule));
}

void ignores_add_unused(Arena *arena, const Ignores *ignores, ReportItems *items) {
    EACH (directive, ignores->directives) {
        if (in_use(ignores, directive))
            continue;
        ReportItem item = {
            .rule = unused_ignore_rule(),
            .severity = SEVERITY_WARNING,
            .at = directive->at,
            .message = unused_message(arena, directive),
            .content = str_stable_hash(directive->text),
        };
        PUSH(arena, items, item);
    }
}
