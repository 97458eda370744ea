// Imports that name a module by a string: `import … from "m"`, `export … from "m"`, `require("m")`.
#include "outline/imports.h"

// `{a, b as c, type d}` or `{a, b: c, d = 1}`
static void read_names(Parser *parser, Str module, Span names) {
    for (Span item = names; item.first < names.end; item.first = item.end + 1) {
        item.end = find_kind(parser, (Span){item.first, names.end}, TOKEN_COMMA);
        uint32_t name = item.first;
        uint32_t end = find_kind(parser, item, TOKEN_ASSIGN);
        name += (end - name) % 2 == 0 && kind_at(parser, name) == TOKEN_TYPE;
        if (name < end && kind_at(parser, name) != TOKEN_SPREAD &&
            !token_closes(kind_at(parser, end - 1)))
            add_import(parser,
                       (Import){module, text_at(parser, name), text_at(parser, end - 1), name});
    }
}

static void read_clause(Parser *parser, Str module, Span clause) {
    for (uint32_t index = clause.first; index < clause.end; index = after(parser, index)) {
        TokenKind kind = kind_at(parser, index);
        bool is_last = index + 1 == clause.end || kind_at(parser, index + 1) == TOKEN_COMMA;
        if (kind == TOKEN_OPEN_BRACE)
            read_names(parser, module, inside(parser, index));
        else if (kind == TOKEN_STAR && is_last)
            add_import(parser, (Import){module, STR("*"), {0}, index});
        else if (is_last && index >= 2 && kind_at(parser, index - 2) == TOKEN_STAR)
            add_import(parser, (Import){module, {0}, text_at(parser, index), index});
        else if (is_last)
            add_import(parser, (Import){module, STR("default"), text_at(parser, index), index});
    }
}

void read_script_import(Parser *parser, Span statement) {
    Span rest = {statement.first + 1, statement.end};
    uint32_t string = find_kind(parser, rest, TOKEN_STRING);
    size_t count = parser->outline.imports.len;
    if (string < rest.end) {
        read_clause(parser, text_at(parser, string), (Span){rest.first, string - 1});
        if (parser->outline.imports.len == count)
            add_import(parser, (Import){.module = text_at(parser, string), .token = string});
    } else if (kind_at(parser, statement.first) == TOKEN_EXPORT) {
        read_clause(parser, (Str){0}, rest);
    } else if (!span_empty(rest)) { // `import name = require("m")`
        parser->at = rest.first;
        parse_required_variable(parser);
        parser->at = statement.end;
    }
}

// The string in `require("m")` at `word`, or 0.
static uint32_t required_module(const Parser *parser, uint32_t word) {
    bool found = role_at(parser, word) == ROLE_REQUIRE && kind_at(parser, word - 1) != TOKEN_DOT &&
                 kind_at(parser, word + 1) == TOKEN_OPEN_PAREN &&
                 kind_at(parser, word + 2) == TOKEN_STRING &&
                 kind_at(parser, word + 3) == TOKEN_CLOSE_PAREN;
    return found ? word + 2 : 0;
}

void note_require(Parser *parser, uint32_t word) {
    uint32_t string = required_module(parser, word);
    if (string)
        add_import(parser, (Import){.module = text_at(parser, string), .token = string});
}

bool parse_require(Parser *parser) {
    uint32_t string = required_module(parser, parser->at);
    if (!string || !ends_statement(kind_at(parser, string + 2)))
        return false;
    note_require(parser, parser->at);
    parser->at = string + 2;
    return true;
}

// The string in `require("m")`, `await import("m")` or either in parentheses, or 0.
static uint32_t loaded_module(const Parser *parser, uint32_t *index) {
    bool wrapped = kind_at(parser, *index) == TOKEN_OPEN_PAREN;
    uint32_t word = *index + wrapped;
    uint32_t string = required_module(parser, word + (kind_at(parser, word) == TOKEN_AWAIT));
    if (!string || (wrapped && kind_at(parser, string + 2) != TOKEN_CLOSE_PAREN))
        return 0;
    *index = string + 2 + wrapped;
    return string;
}

bool parse_required_variable(Parser *parser) {
    uint32_t target = parser->at;
    TokenKind kind = peek(parser);
    if (parser->outline.language->modules != MODULES_PATH ||
        (kind != TOKEN_NAME && kind != TOKEN_OPEN_BRACE) ||
        kind_at(parser, after(parser, target)) != TOKEN_ASSIGN)
        return false;
    uint32_t end = after(parser, target) + 1;
    uint32_t string = loaded_module(parser, &end);
    if (!string)
        return false;
    Str name = {0};
    if (kind == TOKEN_NAME && kind_at(parser, end) == TOKEN_DOT &&
        kind_at(parser, end + 1) == TOKEN_NAME) {
        name = text_at(parser, end + 1);
        end += 2;
    }
    if (!ends_statement(kind_at(parser, end)) && kind_at(parser, end) != TOKEN_COMMA)
        return false;
    if (kind == TOKEN_NAME)
        add_import(parser,
                   (Import){text_at(parser, string), name, text_at(parser, target), target});
    else
        read_names(parser, text_at(parser, string), inside(parser, target));
    parser->at = end;
    return true;
}

bool is_module_value(const Parser *parser, Span target) {
    return parser->outline.language->modules == MODULES_PATH && target.end == target.first + 3 &&
           str_eq(text_at(parser, target.first), STR("module")) &&
           str_eq(text_at(parser, target.first + 2), STR("exports"));
}
