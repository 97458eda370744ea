#!/bin/sh
# Vim's :make reads the default output with its default errorformat, and config/retrystorm.vim
# lists the findings of a file that is saved.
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

write save.vim <<'EOF'
execute 'source' fnameescape($ROOT . '/config/retrystorm.vim')
function! Save() abort
  write
  while exists('b:retrystorm_job')
    sleep 10m
  endwhile
  call writefile([join(map(getloclist(0), 'v:val.lnum . v:val.type'))], 'saves', 'a')
endfunction
edit src/a\ b.py
call Save()
4,9delete
call Save()
4,$delete
call Save()
qall!
EOF
run env ROOT="$ROOT" PATH="$(dirname "$RETRYSTORM"):$PATH" timeout 60 vim -N -u NONE -i NONE -es -S save.vim
run cat saves
expect_out '7w 13i' 7i ''

finish
