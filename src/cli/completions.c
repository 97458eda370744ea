// Completion scripts, from the option table. Its texts hold no quotes, brackets or colons.
#include "cli/options.h"

static bool takes_path(const Option *option) {
    return option->takes == TAKES_PATH || option->takes == TAKES_PATHS;
}

static const char *word_for_all(const Option *option) {
    return option->takes == TAKES_WORDS ? " all" : "";
}

static void print_bash_case(FILE *out, const Option *option) {
    fprintf(out, "    --%s", option->name);
    if (option->letter)
        fprintf(out, " | -%c", option->letter);
    if (option->words)
        fprintf(out, ") words='%s%s' ;;\n", option->words, word_for_all(option));
    else
        fputs(") return ;;\n", out);
}

// Bash splits `--flag=value` at the `=`. With no reply, it completes paths.
static void print_bash(FILE *out, OptionTable table) {
    fputs("_retrystorm() {\n"
          "    local word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]} words\n"
          "    COMPREPLY=()\n"
          "    [[ $word == = ]] && word=\n"
          "    [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    case $flag in\n",
          out);
    EACH (option, table) {
        if (option->takes != TAKES_NOTHING)
            print_bash_case(out, option);
    }
    fputs("    *)\n"
          "        [[ $word == -* ]] || return\n"
          "        words='",
          out);
    EACH (option, table)
        fprintf(out, "%s--%s", option == table.items ? "" : " ", option->name);
    fputs("'\n"
          "        ;;\n"
          "    esac\n"
          "    local head=${word%\"${word##*,}\"} candidate\n"
          "    for candidate in $words; do\n"
          "        [[ $head$candidate == \"$word\"* ]] && COMPREPLY+=(\"$head$candidate\")\n"
          "    done\n"
          "}\n"
          "complete -o default -F _retrystorm retrystorm\n",
          out);
}

static void print_zsh_value(FILE *out, const Option *option) {
    if (option->takes == TAKES_NOTHING)
        return;
    fprintf(out, ":%s:", option->value);
    if (option->takes == TAKES_WORDS || option->takes == TAKES_LANGUAGES)
        fprintf(out, "_values -s , %s %s%s", option->value, option->words, word_for_all(option));
    else if (option->words)
        fprintf(out, "(%s)", option->words);
    else
        fputs(takes_path(option) ? "_files" : " ", out);
}

static void print_zsh(FILE *out, OptionTable table) {
    fputs("#compdef retrystorm\n_arguments -s -S \\\n", out);
    EACH (option, table) {
        bool valued = option->takes != TAKES_NOTHING;
        if (option->letter) {
            fprintf(out, "    '*-%c%s[%s]", option->letter, valued ? "+" : "", option->help);
            print_zsh_value(out, option);
            fputs("' \\\n", out);
        }
        fprintf(out, "    '*--%s%s[%s]", option->name, valued ? "=" : "", option->help);
        print_zsh_value(out, option);
        fputs("' \\\n", out);
    }
    fputs("    '*:path:_files'\n", out);
}

void print_completions(FILE *out, Shell shell) {
    if (shell == SHELL_BASH)
        print_bash(out, option_table());
    else
        print_zsh(out, option_table());
}
