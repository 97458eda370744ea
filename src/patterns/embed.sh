#!/bin/sh
# Prints the C source that holds the pattern files given as arguments: see embed.h.
set -eu
LC_ALL=C
export LC_ALL

echo '#include "patterns/embed.h"'
echo 'const BuiltInFile built_in_files[] = {'
for file; do
    printf '{"%s", ""\n' "$file"
    # Escaping `?` keeps a regex from being read as a trigraph.
    sed -e 's/^[#;].*//' -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' "$file"
    echo '},'
done
echo '};'
echo "const size_t built_in_file_count = $#;"
