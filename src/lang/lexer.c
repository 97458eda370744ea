#include "lang/lexer.h"

#include "lang/embedded.h"

#include "lang/file_type.h"

enum { BYTES_PER_TOKEN = 5, FEWEST_TOKENS = 64, CONFLICT_MARKER = 7 };

void lexer_grow(Lexer *lexer) {
    Tokens *tokens = &lexer->tokens;
    size_t count = lexer_count(lexer);
    tokens->items = vec_grow(lexer->arena, tokens->items, &tokens->cap, sizeof(Token));
    lexer->next = tokens->items + count;
    lexer->full = tokens->items + tokens->cap;
}

Token *lexer_add_virtual(Lexer *lexer, TokenKind kind) {
    if (lexer->next == lexer->full)
        lexer_grow(lexer);
    Token *token = lexer->next++;
    *token = (Token){.start = token[-1].start + token[-1].len, .kind = kind};
    return token;
}

void lexer_end_statement(Lexer *lexer) {
    if (lexer->level->statement < lexer_count(lexer))
        lexer_add_virtual(lexer, TOKEN_END);
    lexer->level->statement = lexer_count(lexer);
    lexer->level->state = 0;
}

void lexer_join_lines(Lexer *lexer) {
    Token *last = lexer_last(lexer);
    if (lexer_count(lexer) > 2 && last[-1].kind == TOKEN_END && last[-1].len == 0) {
        last[-1] = *last;
        lexer->next--;
        lexer->level->statement = lexer_count(lexer) - 1;
    }
}

static bool is_conflict_marker(const char *line) {
    return (line[0] == '<' || line[0] == '=' || line[0] == '>' || line[0] == '|') &&
           memcmp(line, line + 1, CONFLICT_MARKER - 1) == 0 &&
           byte_class(line[CONFLICT_MARKER]) >= BYTE_NEWLINE;
}

static void start_line(Lexer *lexer, const char *line) {
    lexer->line = line;
    lexer->line_start = true;
    lexer->at = skip_blanks(line);
    lexer->indent = (uint32_t)(lexer->at - line);
    if (is_conflict_marker(line))
        lexer->at = find_line_end(line, lexer->end);
}

void lex_newline(Lexer *lexer) {
    const char *line = skip_newline(lexer->at);
    start_line(lexer, lexer->resume > line ? lexer->resume : line);
}

void lexer_add_comment(Lexer *lexer, const char *from, const char *to) {
    Token comment = {.start = (uint32_t)(from - lexer->tokens.text.ptr),
                     .len = (uint32_t)(to - from),
                     .starts_line = lexer->line_start};
    PUSH(lexer->arena, &lexer->tokens.comments, comment);
}

void lex_line_comment(Lexer *lexer, size_t opener_len) {
    const char *from = lexer->at + opener_len;
    lexer->at = find_line_end(from, lexer->end);
    lexer_add_comment(lexer, from, lexer->at);
}

void lex_block_comment(Lexer *lexer, bool nests) {
    const char *from = lexer->at + 2;
    const char *unused = from; // a star before this belongs to another delimiter
    size_t depth = 1;
    for (const char *at = from; (at = find_bytes(at, lexer->end, (ByteSet){{'/'}})) < lexer->end;) {
        if (at > unused && at[-1] == '*') {
            if (--depth == 0) {
                lexer_add_comment(lexer, from, at - 1);
                lexer->at = at + 1;
                return;
            }
        } else if (nests && at[1] == '*') {
            depth++;
            at++;
        }
        unused = ++at;
    }
    lexer_note_unclosed(lexer, from);
    lexer_add_comment(lexer, from, lexer->end);
    lexer->at = lexer->end;
}

static void start_file(Lexer *lexer) {
    Tokens *tokens = &lexer->tokens;
    Str text = tokens->text;
    tokens->comments.len = 0;
    tokens->balanced = true;
    tokens->unclosed = 0;
    tokens->items[0] = (Token){.kind = TOKEN_END};
    lexer->next = tokens->items + 1;
    lexer->full = tokens->items + tokens->cap;
    lexer->end = lexer->limit = text.ptr + text.len;
    lexer->resume = text.ptr;
    lexer->holes = 0;
    lexer->level = lexer->levels;
    *lexer->level = (Level){.kind = TOKEN_END, .statement = 1};

    start_line(lexer, text.ptr + (str_starts(text, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.len : 0));
    if (TEXT_AT(lexer->at, "#!") && lexer->at[2] != '[')
        lexer->at = find_line_end(lexer->at, lexer->end);
    if (lexer->lexicon->start)
        lexer->lexicon->start(lexer);
}

static void end_file(Lexer *lexer) {
    if (lexer->lexicon->finish)
        lexer->lexicon->finish(lexer);
    while (lexer->level > lexer->levels)
        lexer_abandon(lexer);
    if (lexer->tokens.too_deep)
        lexer->next = lexer->tokens.items + 1;
    lexer->tokens.len = lexer_count(lexer);
    for (int i = 0; i < LOOK_AHEAD; i++)
        lexer_add_virtual(lexer, TOKEN_EOF);
}

static void lex_once(Lexer *lexer) {
    start_file(lexer);
    lexer->lexicon->lex_code(lexer);
    end_file(lexer);
}

// No-break and ideographic spaces come with pasted code, and JavaScript and C# allow them. As the
// lexers take every byte beyond ASCII for a letter, they get a copy with plain spaces in their
// place.
Str with_plain_spaces(Arena *arena, Str text) {
    const Str wide_spaces[] = {STR("\xC2\xA0"), STR("\xE3\x80\x80")};
    const char *end = text.ptr + text.len;
    char *copy = NULL;
    for (const Str *space = wide_spaces; space < wide_spaces + COUNT_OF(wide_spaces); space++) {
        for (const char *at = text.ptr; (at = memchr(at, *space->ptr, (size_t)(end - at))); at++) {
            if (memcmp(at, space->ptr, space->len) != 0)
                continue;
            size_t size = text.len + TEXT_PADDING;
            if (!copy)
                copy = memcpy(arena_alloc_raw(arena, size, 1), text.ptr, size);
            memset(copy + (at - text.ptr), ' ', space->len);
        }
    }
    return copy ? (Str){copy, text.len} : text;
}

Tokens lex_text(Arena *arena, const Lexicon *lexicon, Str text, bool markup) {
    static const char NO_TEXT[TEXT_PADDING];
    Lexer lexer; // not zeroed, for the size of `levels`
    lexer.arena = arena;
    lexer.lexicon = lexicon;
    lexer.markup = markup;
    lexer.repairing = false;
    lexer.tokens = (Tokens){.text = text.len ? with_plain_spaces(arena, text) : (Str){NO_TEXT, 0},
                            .cap = text.len / BYTES_PER_TOKEN + FEWEST_TOKENS};
    lexer.tokens.items = arena_alloc_raw(arena, lexer.tokens.cap, sizeof(Token));
    keywords_index(&lexer.keywords, lexicon->keywords, lexicon->keyword_count, lexicon->any_case);

    lex_once(&lexer);
    if (!lexer.tokens.balanced && !lexer.tokens.too_deep) {
        // Only now is it known that the brackets cannot be trusted over the indentation.
        lexer.repairing = true;
        lex_once(&lexer);
        lexer.tokens.balanced = false;
    }
    return lexer.tokens;
}
