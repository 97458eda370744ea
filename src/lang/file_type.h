// The inside of FileType, for this folder only.
#ifndef LANG_FILE_TYPE_H
#define LANG_FILE_TYPE_H

#include "lang/language.h"

typedef enum {
    FORM_PLAIN,
    FORM_MARKUP,    // with JSX
    FORM_NOTEBOOK,  // in the cells of a Jupyter notebook
    FORM_COMPONENT, // in `<script>` blocks
} FileForm;

struct FileType {
    LanguageId language;
    FileForm form;
};

#define BYTE_ORDER_MARK STR("\xEF\xBB\xBF")

#endif
