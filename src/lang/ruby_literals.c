// Ruby's literals, most of which start with a byte that is otherwise an operator.
#include "lang/quotes.h"
#include "lang/ruby.h"

// How far a closing slash is sought, to tell a regex argument from a division.
enum { REGEX_REACH = 256 };

const char *ruby_skip_method_name(const char *at) {
    if (!is_word(*at)) {
        if (TEXT_AT(at, "[]"))
            return at + (at[2] == '=' && at[3] != '>' ? 3 : 2);
        const char *end = at;
        while (end < at + 3 && is_one_of(*end, "+-*/%&|^<>=~!@`"))
            end++;
        return end;
    }
    at = skip_word(at);
    return at + (is_one_of(*at, "?!=") && !is_one_of(at[1], "=>~"));
}

static bool starts_heredoc(const char *at) {
    if (!TEXT_AT(at, "<<"))
        return false;
    at += 2 + (at[2] == '~' || at[2] == '-');
    return is_letter(*at) || is_one_of(*at, "\"'`");
}

static bool starts_percent_literal(const char *at) {
    char delimiter = at[is_one_of(at[1], "qQwWiIrsx") ? 2 : 1];
    return at[0] == '%' && byte_class(delimiter) == BYTE_MARK && at[1] != '=';
}

static bool regex_closes_on_line(const char *at) {
    for (const char *end = at + REGEX_REACH; ++at < end && *at && !is_newline(*at);)
        if (*at == '/')
            return true;
    return false;
}

bool ruby_starts_argument(const Lexer *lexer, const char *at) {
    switch (*at) {
    case '"':
    case '\'':
    case '`':
    case '@':
    case '(':
    case '[':
    case '~':
        return true;
    case '-':
    case '*':
    case '!':
        at += TEXT_AT(at, "**");
        return !is_space(at[1]) && at[1] != '=' && at[1] != '~';
    case '&':
        return is_letter(at[1]) || at[1] == ':' || at[1] == '@';
    case ':':
        return !is_space(at[1]) && !(at[1] == ':' && is_space(at[2]));
    case '?':
        return byte_class(at[1]) == BYTE_MARK && at[1] != '(' &&
               (at[2] == ',' || is_newline(at[2]));
    case '/':
        return !is_space(at[1]) && at[1] != '=' && regex_closes_on_line(at);
    case '%':
        return starts_percent_literal(at);
    case '<':
        return starts_heredoc(at) && !is_lower(at[2]) && !is_one_of(at[2], "\"'");
    default:
        break;
    }
    if (!is_letter(*at))
        return is_digit(*at);
    const Keyword *keyword = lexer_keyword_at(lexer, at);
    if (!keyword || keyword->kind < TOKEN_FIRST_STRUCTURAL || is_one_of(*skip_word(at), ":?!"))
        return !keyword || *skip_word(at) == ':' ||
               (keyword->kind != TOKEN_END && keyword->kind != TOKEN_AND &&
                keyword->kind != TOKEN_OR && keyword->kind != TOKEN_IN);
    return keyword->kind == TOKEN_SWITCH || keyword->kind == TOKEN_TRY;
}

static bool ends_heredoc(const char *line, const char *line_end, Str tag) {
    return str_eq(str_trim((Str){line, (size_t)(line_end - line)}), tag);
}

// The body lies beyond the rest of the line, and tokens keep the order of the text. So the string
// is only the tag, and the body is passed over when the line ends.
static void lex_heredoc(Lexer *lexer) {
    const char *tag = lexer->at + 2;
    tag += *tag == '~' || *tag == '-';
    lexer->at = tag;
    if (is_letter(*tag))
        lexer_take(lexer, TOKEN_STRING, (size_t)(skip_word(tag) - tag));
    else
        lex_plain_string(lexer);
    Str name = lexer_text(lexer, lexer_last(lexer));
    const char *line = lexer->resume;
    if (line <= tag)
        line = skip_newline(find_line_end(lexer->at, lexer->end));
    bool ended = false;
    while (!ended && line < lexer->end) {
        const char *line_end = find_line_end(line, lexer->end);
        ended = ends_heredoc(line, line_end, name);
        line = skip_newline(line_end);
    }
    if (!ended)
        lexer_note_unclosed(lexer, lexer->at);
    lexer->resume = line < lexer->end ? line : lexer->end;
}

static void lex_delimited(Lexer *lexer, size_t prefix_len, bool has_holes) {
    static const char PAIRS[] = "()[]{}<>";
    char open = lexer->at[prefix_len];
    Quote quote = {.close = open, .holes = has_holes ? HOLES_HASH : HOLES_NONE, .multiline = true};
    if (is_one_of(open, "([{<")) {
        quote.open = open;
        quote.close = strchr(PAIRS, open)[1];
    }
    lex_string(lexer, prefix_len + 1, &quote);
}

static void lex_regex(Lexer *lexer, size_t prefix_len) {
    lex_delimited(lexer, prefix_len, true);
    while (is_one_of(*lexer->at, "imxounes"))
        lexer->at++;
}

static void lex_percent_literal(Lexer *lexer) {
    char letter = lexer->at[1];
    if (letter == 'r')
        lex_regex(lexer, 2);
    else
        lex_delimited(lexer, is_letter(letter) ? 2 : 1, !is_one_of(letter, "qwis"));
}

static bool lex_symbol(Lexer *lexer) {
    const char *name = lexer->at + 1;
    if (*name == '"' || *name == '\'') {
        lex_delimited(lexer, 1, *name == '"');
        return true;
    }
    const char *word = *name == '@' ? name + run_length(name) : name;
    const char *end = ruby_skip_method_name(word);
    if (end == name || is_digit(*name))
        return false;
    if (*name == '$' && end == name + 1 && !is_space(*end))
        end++;
    lexer_add(lexer, TOKEN_STRING, name, end);
    lexer->at = end;
    return true;
}

// `?a` and `?\n`
static bool lex_character(Lexer *lexer) {
    const char *start = lexer->at + 1;
    if (byte_class(*start) >= BYTE_NEWLINE)
        return false;
    const char *end = start + (*start == '\\' ? 2 : 1);
    lexer->at = is_word(end[-1]) ? skip_word(end) : end;
    lexer_add(lexer, TOKEN_STRING, start, lexer->at);
    return true;
}

bool ruby_lex_literal(Lexer *lexer) {
    const char *at = lexer->at;
    if (*at == '"' || *at == '\'' || (*at == '`' && lexer_last(lexer)->kind != TOKEN_DOT)) {
        lex_delimited(lexer, 0, *at != '\'');
        return true;
    }
    bool after_value = lexer_after_value(lexer);
    if (*at == ':')
        return !(after_value && !is_space(at[-1])) && lex_symbol(lexer);
    if (*at == '<' && starts_heredoc(at) && (!after_value || at[2] == '~')) {
        lex_heredoc(lexer);
        return true;
    }
    if (after_value || lexer_last(lexer)->kind == TOKEN_DOT)
        return false;
    if (*at == '/')
        lex_regex(lexer, 0);
    else if (starts_percent_literal(at))
        lex_percent_literal(lexer);
    else
        return *at == '?' && lex_character(lexer);
    return true;
}
