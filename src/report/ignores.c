#include "report/ignores.h"

#include "base/lines.h"
#include "report/fingerprint.h"
#include "settings/settings.h"

#include <ctype.h>
#include <strings.h>

#define MARK "retrystorm:"

typedef uint8_t RuleSet; // a bit for each RuleId
enum { ALL_RULES = (1 << RULE_COUNT) - 1, WHOLE_FILE = 0 };

typedef struct {
    Place at;
    Str text;
    uint32_t first_line, last_line; // those that it covers, or both WHOLE_FILE
    RuleSet rules;
    Str unknown_rule, reason;
} Directive;

struct Ignores {
    VEC(Directive) directives;
    size_t line_count;
    RuleSet *used;                    // by line
    uint32_t (*covering)[RULE_COUNT]; // by line and rule: the number, from 1, of a directive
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
// Returns the text that follows.
static Str read_rules(Directive *directive, Str text) {
    if (!str_starts(text, STR("["))) {
        directive->rules = ALL_RULES;
        return text;
    }
    text = str_from(text, 1);
    for (Str names = str_cut(&text, ']'); names.len;) {
        Str name = str_trim(str_cut(&names, ','));
        RuleSet rule = rule_named(name);
        directive->rules |= rule;
        if (!rule)
            directive->unknown_rule = name;
    }
    return text;
}

static Str without_leading(Str text, const char *marks) {
    while (text.len && text.ptr[0] && strchr(marks, text.ptr[0]))
        text = str_from(text, 1);
    return text;
}

// Documentation comments have more marks than the delimiter: `/**`, `///`, `//!`, `##`.
static Str without_decoration(Str comment) {
    return without_leading(comment, "/*!# \t\r\n");
}

// Takes the mark and its verb off the front of `*text`, if they are there.
static IgnoreReach take_verb(Str *text) {
    if (!str_take(text, STR(MARK)))
        return IGNORES_NOTHING;
    *text = str_trim(*text);
    if (take_word(text, STR("ignore-file")))
        return IGNORES_FILE;
    return take_word(text, STR("ignore")) ? IGNORES_LINES : IGNORES_NOTHING;
}

// The text from the first mark on, or nothing.
static Str from_mark(Str text) {
    const char *mark = text.len ? memmem(text.ptr, text.len, MARK, STR(MARK).len) : NULL;
    return mark ? str_from(text, (size_t)(mark - text.ptr)) : (Str){0};
}

IgnoreReach ignore_reach_of(Str line) {
    Str text = from_mark(line);
    return take_verb(&text);
}

static bool has_lower_case(Str text) {
    for (size_t at = 0; at < text.len; at++) {
        if (islower((unsigned char)text.ptr[at]))
            return true;
    }
    return false;
}

// Tools are addressed by a code and not a sentence: `noqa`, `type: ignore`, `nolint:errcheck`,
// `@ts-ignore`, `eslint-disable-line no-console`, `NOSONAR`.
static bool is_pragma(Str text) {
    Str word = str_cut(&text, ' ');
    if (!word.len || str_eq(word, STR("TODO:")) ||
        (isupper((unsigned char)word.ptr[0]) && word.len > 1 &&
         islower((unsigned char)word.ptr[1])))
        return false;
    for (size_t at = 0; at < word.len; at++) {
        if (word.ptr[at] && strchr(":-@=", word.ptr[at]))
            return true;
    }
    bool is_negation = word.len > 3 && strncasecmp(word.ptr, "no", 2) == 0;
    return is_negation && !has_lower_case(text);
}

// A comment from its mark on, if that begins it, or begins a comment of its own behind a pragma.
static Str directive_text(Str comment) {
    Str body = without_decoration(comment), text = from_mark(body);
    if (text.len == body.len || !text.len)
        return text;
    Str before = str_slice(body, 0, body.len - text.len), pragmas = str_trim(before);
    size_t delimiter = str_ends(pragmas, STR("//")) ? 2 : str_ends(pragmas, STR("#"));
    pragmas.len -= delimiter;
    bool stands_apart = delimiter && (str_ends(pragmas, STR(" ")) || str_ends(pragmas, STR("\t")));
    bool on_one_line = !memchr(before.ptr, '\n', before.len);
    return stands_apart && on_one_line && is_pragma(str_cut(&pragmas, '#')) ? text : (Str){0};
}

static bool read_directive(Directive *directive, const Lexed *lexed, const Lines *lines,
                           const Token *comment) {
    uint32_t end = comment->start + comment->len;
    Str text = directive_text(str_slice(lexed->tokens.text, comment->start, end)), rest = text;
    IgnoreReach reach = take_verb(&rest);
    if (reach == IGNORES_NOTHING)
        return false;
    directive->reason = str_trim(without_leading(read_rules(directive, rest), ":-, \t"));

    FileOffset start = lexed_file_offset(lexed, end - (uint32_t)text.len);
    Position position = lines_position(lines, start.offset);
    directive->at = (Place){directive->at.file, position.line, position.column, start.cell};
    directive->text = str_trim(text);
    if (reach == IGNORES_LINES) {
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
    ignores->covering = arena_alloc(arena, ignores->line_count + 1, sizeof *ignores->covering);
    ignores->used = NEW_ARRAY(arena, RuleSet, ignores->line_count + 1);
    EACH (comment, lexed.tokens.comments) {
        Directive directive = {.at.file = file};
        if (!read_directive(&directive, &lexed, &lines, comment))
            continue;
        PUSH(arena, &ignores->directives, directive);
        for (uint32_t line = directive.first_line; line <= directive.last_line; line++) {
            for (unsigned rule = 0; rule < RULE_COUNT; rule++) {
                if (directive.rules & 1U << rule)
                    ignores->covering[line][rule] = (uint32_t)ignores->directives.len;
            }
        }
    }
    return ignores->directives.len ? ignores : NULL;
}

bool ignores_suppress(Arena *arena, Ignores *ignores, ReportItem *item) {
    const Finding *finding = item->finding;
    bool construct_here = finding->construct.file == finding->at.file;
    const uint32_t lines[] = {WHOLE_FILE, construct_here ? finding->construct.line : WHOLE_FILE,
                              finding->at.line};
    const Directive *nearest = NULL;
    for (size_t at = 0; at < COUNT_OF(lines); at++) {
        // The file may have shrunk since it was scanned.
        uint32_t number =
            lines[at] <= ignores->line_count ? ignores->covering[lines[at]][finding->rule] : 0;
        if (number) {
            ignores->used[lines[at]] |= (RuleSet)(1U << finding->rule);
            nearest = &ignores->directives.items[number - 1];
        }
    }
    if (nearest)
        item->suppression = (Suppression){SUPPRESSED_BY_COMMENT, nearest->at.file->path,
                                          nearest->at.line, str_copy(arena, nearest->reason)};
    return nearest != NULL;
}

static bool in_use(const Ignores *ignores, const Directive *directive) {
    // With no budget, nobody can tell what is over it.
    if (directive->rules != ALL_RULES && directive->rules & 1U << RULE_BUDGET &&
        !directive->at.file->settings->choices.max_requests)
        return true;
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
