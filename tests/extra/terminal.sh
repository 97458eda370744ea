#!/bin/sh
# What only a terminal gets: the summary, colour and progress. util-linux's script gives one.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

TERM=xterm
export TERM RETRYSTORM
escape=$(printf '\033')

on_terminal() {
    run script -qec "\"\$RETRYSTORM\" $1" /dev/null
}

{ preamble && endless ask; } >a.py
on_terminal ''
expect_status 1
expect_out_has 'retrystorm: 1 warning; 1 file scanned'
expect_out_has "${escape}["
on_terminal -q
expect_out
NO_COLOR=1
export NO_COLOR
on_terminal ''
expect_out_lacks "${escape}[0m"
on_terminal --color=always
expect_out_has "${escape}["

# Standard input holds the scan up until the progress has been seen.
mkfifo input
: >"$OUT"
{
    for _ in $(seq 30); do
        grep -q 'files read' "$OUT" || sleep 1
    done
    echo 'x = 1'
} >input &
on_terminal '-t python - <input'
expect_out_has '0 files read'
expect_out_has "${escape}[Kretrystorm: no findings; 1 file scanned"

finish
