// The parts of the Ruby lexer.
#ifndef LANG_RUBY_H
#define LANG_RUBY_H

#include "lang/lexer.h"

// ruby_blocks.c: the brackets that keywords, `end` and calls without parentheses stand for.

// Takes the keyword that ends at `end`, with the brackets that it opens and closes.
void ruby_lex_keyword(Lexer *lexer, const Keyword *keyword, const char *end);
void ruby_open_command(Lexer *lexer);
void ruby_close_commands(Lexer *lexer);
void ruby_end_statement(Lexer *lexer);
void ruby_start_line(Lexer *lexer);
void ruby_lex_brace(Lexer *lexer);
void ruby_lex_closer(Lexer *lexer);
void ruby_lex_bar(Lexer *lexer);
void ruby_lex_arrow(Lexer *lexer);  // `=>`
void ruby_lex_lambda(Lexer *lexer); // `->`

// ruby_literals.c

// Takes a literal that starts with punctuation, or returns false.
bool ruby_lex_literal(Lexer *lexer);
// Whether what stands at `at`, after a name and a space, is an argument and not an operator.
bool ruby_starts_argument(const Lexer *lexer, const char *at);
// Past a method's name, which may be an operator or end in `?`, `!` or `=`.
const char *ruby_skip_method_name(const char *at);

#endif
