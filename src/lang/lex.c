// From a file's type to its lexer.
#include "base/sort.h"
#include "lang/embedded.h"
#include "lang/file_type.h"
#include "lang/lexer.h"

static const Lexicon *const LEXICONS[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = &PYTHON_LEXICON, [LANGUAGE_JS] = &JS_LEXICON,
    [LANGUAGE_GO] = &GO_LEXICON,         [LANGUAGE_JAVA] = &JAVA_LEXICON,
    [LANGUAGE_KOTLIN] = &KOTLIN_LEXICON, [LANGUAGE_CSHARP] = &CSHARP_LEXICON,
    [LANGUAGE_RUBY] = &RUBY_LEXICON,     [LANGUAGE_RUST] = &RUST_LEXICON,
    [LANGUAGE_PHP] = &PHP_LEXICON,
};

Lexed lex_file(Arena *arena, const FileType *type, Str text) {
    Lexed lexed = {0};
    bool markup = type->form == FORM_MARKUP;
    if (type->form == FORM_NOTEBOOK)
        text = notebook_code(arena, type->language, text, &lexed);
    else if (type->form == FORM_COMPONENT && text.len > 0)
        text = component_code(arena, text, &markup);
    lexed.tokens = lex_text(arena, LEXICONS[type->language], text, markup);
    return lexed;
}

Str file_code(Arena *arena, const FileType *type, Str text) {
    if (type->form == FORM_NOTEBOOK)
        text = notebook_code(arena, type->language, text, &(Lexed){0});
    else if (type->form == FORM_COMPONENT && text.len > 0)
        text = component_code(arena, text, &(bool){0});
    return text.len ? with_plain_spaces(arena, text) : text;
}

FileOffset lexed_file_offset(const Lexed *lexed, uint32_t offset) {
    COUNT_LEADING(begun, other, lexed->excerpts, other->start <= offset);
    if (!lexed->excerpts.len)
        return (FileOffset){offset, 0};
    const Excerpt *excerpt = &lexed->excerpts.items[begun ? begun - 1 : 0];
    return (FileOffset){excerpt->place.offset + (offset - excerpt->start), excerpt->place.cell};
}
