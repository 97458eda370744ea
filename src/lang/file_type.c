#include "lang/file_type.h"

#include <strings.h>

enum { MAX_NAMES = 5, LONGEST_NAME = 12 };

// Held in place and not by pointer, as every path of a walk is compared with the extensions.
typedef char Names[MAX_NAMES][LONGEST_NAME];

typedef struct {
    FileType type;
    Names extensions;
    Names aliases;      // besides the language's own name and the extensions
    Names interpreters; // as in a shebang, without a version
} KnownType;

// A language's name means the first of its types.
static const KnownType KNOWN[] = {
    {{LANGUAGE_PYTHON, FORM_PLAIN}, {"py", "pyw"}, {""}, {"python", "pypy", "uv"}},
    {{LANGUAGE_JS, FORM_MARKUP},
     {"js", "jsx", "tsx", "mjs", "cjs"},
     {"javascript"},
     {"node", "nodejs"}},
    {{LANGUAGE_JS, FORM_PLAIN},
     {"ts", "mts", "cts"},
     {"typescript"},
     {"deno", "bun", "tsx", "ts-node"}},
    {{LANGUAGE_GO, FORM_PLAIN}, {"go"}, {"golang"}, {"gorun"}},
    {{LANGUAGE_JAVA, FORM_PLAIN}, {"java"}, {""}, {"java", "jbang"}},
    {{LANGUAGE_KOTLIN, FORM_PLAIN}, {"kt", "kts"}, {""}, {"kotlin", "kscript"}},
    {{LANGUAGE_CSHARP, FORM_PLAIN}, {"cs", "csx"}, {"c#"}, {"dotnet"}},
    {{LANGUAGE_RUBY, FORM_PLAIN}, {"rb", "rake"}, {""}, {"ruby", "jruby"}},
    {{LANGUAGE_RUST, FORM_PLAIN}, {"rs"}, {""}, {"rust-script", "cargo"}},
    {{LANGUAGE_PHP, FORM_PLAIN}, {"php", "phtml"}, {""}, {"php"}},
    {{LANGUAGE_PYTHON, FORM_NOTEBOOK}, {"ipynb"}, {"notebook", "jupyter"}, {""}},
    {{LANGUAGE_JS, FORM_COMPONENT}, {"vue", "svelte"}, {""}, {""}},
};

static bool among(const Names names, Str name) {
    if (name.len == 0 || name.len >= LONGEST_NAME)
        return false;
    char lower[LONGEST_NAME] = {0};
    for (size_t i = 0; i < name.len; i++)
        lower[i] =
            (char)(name.ptr[i] >= 'A' && name.ptr[i] <= 'Z' ? name.ptr[i] | ' ' : name.ptr[i]);
    for (size_t i = 0; i < MAX_NAMES && names[i][0]; i++)
        if (memcmp(names[i], lower, LONGEST_NAME) == 0)
            return true;
    return false;
}

const FileType *file_type_of_path(Str path) {
    Str name = str_after_last(path, '/');
    Str extension = str_after_last(name, '.');
    if (extension.len == name.len)
        return NULL;
    for (const KnownType *known = KNOWN; known < KNOWN + COUNT_OF(KNOWN); known++)
        if (among(known->extensions, extension))
            return &known->type;
    return NULL;
}

const FileType *file_type_named(Str name) {
    for (const KnownType *known = KNOWN; known < KNOWN + COUNT_OF(KNOWN); known++) {
        const char *own = language_of(known->type.language)->name;
        if (among(known->extensions, name) || among(known->aliases, name) ||
            (name.len == strlen(own) && strncasecmp(name.ptr, own, name.len) == 0))
            return &known->type;
    }
    return NULL;
}

static Str without_version(Str program) {
    while (program.len > 0 && strchr("0123456789.", program.ptr[program.len - 1]))
        program.len--;
    return program;
}

// Any word may be the interpreter, since `env`, its options and launchers come before it.
const FileType *file_type_of_shebang(Str text) {
    str_take(&text, BYTE_ORDER_MARK);
    if (!str_take(&text, STR("#!")))
        return NULL;
    for (Str words = str_cut_line(&text); words.len > 0;) {
        Str program = without_version(str_after_last(str_trim(str_cut(&words, ' ')), '/'));
        for (const KnownType *known = KNOWN; known < KNOWN + COUNT_OF(KNOWN); known++)
            if (among(known->interpreters, program))
                return &known->type;
    }
    return NULL;
}

const Language *file_type_language(const FileType *type) {
    return language_of(type->language);
}
