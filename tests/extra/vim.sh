#!/bin/sh
# Vim's :make reads the default output with its default errorformat.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

{ preamble && endless ask && hasty tag; } | write 'src/a b.py'
write list.vim <<'EOF'
let &makeprg = shellescape($RETRYSTORM) . ' -C1'
silent make!
let found = filter(getqflist(), 'v:val.valid')
call writefile(map(found, 'bufname(v:val.bufnr) . ":" . v:val.lnum . ":" . v:val.col'), 'list')
qall!
EOF
run env RETRYSTORM="$RETRYSTORM" vim -N -u NONE -i NONE -es -S list.vim
run cat list
expect_out 'src/a b.py:7:20' 'src/a b.py:13:20'

finish
