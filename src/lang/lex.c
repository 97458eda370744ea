// From a file's type to its lexer.
#include "lang/file_type.h"
#include "lang/lexer.h"

static const Lexicon *const LEXICONS[LANGUAGE_COUNT] = {
    [LANGUAGE_PYTHON] = &PYTHON_LEXICON,
    [LANGUAGE_JS] = &JS_LEXICON,
};

Lexed lex_file(Arena *arena, const FileType *type, Str text) {
    const Lexicon *lexicon = LEXICONS[type->language];
    if (!lexicon || type->form > FORM_MARKUP)
        return (Lexed){.tokens = lex_text(arena, &JS_LEXICON, (Str){0}, false)};
    return (Lexed){.tokens = lex_text(arena, lexicon, text, type->form == FORM_MARKUP)};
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
