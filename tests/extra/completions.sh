#!/bin/sh
# The completion scripts, in their own shells.
. "$(dirname "$0")/../lib.sh"

"$RETRYSTORM" --completions=bash >retrystorm.bash
"$RETRYSTORM" --completions=zsh >_retrystorm

# The words are those that bash makes of a command line; the cursor is in the last.
cat >complete.bash <<'EOF'
. ./retrystorm.bash
COMP_WORDS=(retrystorm "$@") COMP_CWORD=$#
_retrystorm
echo "${COMPREPLY[*]}"
EOF
run bash complete.bash --fo
expect_out '--follow --force-exclude --format'
run bash complete.bash --fail-on =
expect_out 'warning info never'
run bash complete.bash --format = gi
expect_out 'github gitlab'
run bash complete.bash -t go,ru
expect_out 'go,ruby go,rust'
run bash complete.bash --baseline ''
expect_out ''

# Types a line and a tab into an interactive zsh, and prints what the line became.
cat >complete.zsh <<'EOF'
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D; retrystorm() { echo "<$*>" }'
zpty -w shell "retrystorm $1"$'\t'
zpty -w shell exit
zpty -r shell
EOF
run zsh complete.zsh --expl
expect_out_has '<--explain>'
run zsh complete.zsh --format=sa
expect_out_has '<--format=sarif>'
run zsh complete.zsh '-t go,py'
expect_out_has '<-t go,python'

finish
