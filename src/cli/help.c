// --help, from the option table.
#include "base/buffer.h"
#include "cli/options.h"

enum { HELP_COLUMN = 29, LAST_COLUMN = 80 };

static void print_words(Arena *arena, FILE *out, const Option *option) {
    bool many = option->takes == TAKES_WORDS;
    StrList words = ini_words(arena, str_format(arena, "%s%s", option->words, many ? " all" : ""));
    size_t column = LAST_COLUMN;
    EACH (word, words) {
        if (column + word->len + 2 > LAST_COLUMN) {
            fprintf(out, "\n%*s", HELP_COLUMN + 1, "");
            column = HELP_COLUMN + 1;
        }
        bool last = word == words.items + words.len - 1;
        fprintf(out, " %.*s%s", STR_ARG(*word), last ? "" : ",");
        column += word->len + 2;
    }
}

static Str usage_of(Arena *arena, const Option *option) {
    Buffer usage = {.arena = arena};
    if (option->letter)
        buffer_format(&usage, "  -%c, --%s", option->letter, option->name);
    else
        buffer_format(&usage, "      --%s", option->name);
    if (option->takes == TAKES_MAYBE_WORD)
        buffer_format(&usage, "[=%s]", option->value);
    else if (option->value)
        buffer_format(&usage, "=%s", option->value);
    return buffer_str(&usage);
}

void print_help(Arena *arena, FILE *out) {
    fputs("usage: retrystorm [OPTION]... [PATH]...\n"
          "Find paid LLM calls that are retried with no cap or no backoff.\n"
          "With no PATH, scan the working folder. '-' is standard input.\n",
          out);
    OptionTable table = option_table();
    EACH (option, table) {
        if (option->heading)
            fprintf(out, "\n%s:\n", option->heading);
        fprintf(out, "%-*s%s", HELP_COLUMN, usage_of(arena, option).ptr, option->help);
        if (option->words)
            print_words(arena, out, option);
        fputc('\n', out);
    }
    fputs("\nExit status: 0 nothing at or above --fail-on, 1 findings, 2 an error.\n"
          "The manual is retrystorm(1).\n",
          out);
}
