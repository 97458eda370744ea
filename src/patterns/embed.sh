#!/bin/sh
# Prints the C source that holds the pattern files given as arguments: see embed.h.
set -eu
LC_ALL=C
export LC_ALL

echo '#include "patterns/embed.h"'
echo '#define T(text) {text, sizeof(text) - 1}'
echo 'const BuiltInFile built_in_files[] = {'
for file; do
    printf '{T("%s"), (const IniEntry[]){\n' "$file"
    # Escaping `?` keeps a regex from being read as a trigraph. A line of any other shape than
    # these is left as it is, and does not compile.
    grep -nv -e '^[#;]' -e '^$' "$file" | sed \
        -e "s/^\([^=]*= \)\([\"']\)\(.*\)\2\$/\1\3/" \
        -e 's/[\\"?]/\\&/g' \
        -e 's/^\([0-9]*\):\(\[[a-z]*\) \(.*\)\]$/{T("\2"), T("\3"), \1},/' \
        -e 's/^\([0-9]*\):\([a-z_]*\) = \(.*\)/{T("\2"), T("\3"), \1},/'
    echo '{{0}, {0}, 0}}},'
done
echo '};'
echo "const size_t built_in_file_count = $#;"
