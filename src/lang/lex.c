// From a file's type to its lexer.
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
        text = notebook_code(arena, text, &lexed);
    else if (type->form == FORM_COMPONENT && text.len > 0)
        text = component_code(arena, text, &markup);
    lexed.tokens = lex_text(arena, LEXICONS[type->language], text, markup);
    return lexed;
}

FileOffset lexed_file_offset(const Lexed *lexed, uint32_t offset) {
    size_t low = 0;
    size_t high = lexed->excerpts.len;
    if (high == 0)
        return (FileOffset){offset, 0};
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (lexed->excerpts.items[middle].start <= offset)
            low = middle;
        else
            high = middle;
    }
    const Excerpt *excerpt = &lexed->excerpts.items[low];
    return (FileOffset){excerpt->place.offset + (offset - excerpt->start), excerpt->place.cell};
}
