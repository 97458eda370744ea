#!/bin/sh
# No name or line of the scanned code reaches a CI log as a command to its runner.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

mkdir .git
for name in 'a##[error]b.py' '##vso[task.complete].py' '::error::c.py' 'test_##[group].py'; do
    { preamble && endless ask '##[warning]'; } >"$name"
done
for flag in -C1 -l --explain --files --list-skipped --list-calls --format=json --format=gitlab; do
    scan "$flag"
    check "$flag prints something" [ -s "$OUT" ]
    check "$flag prints no command" not grep -qE '##(vso)?\[|^::' "$OUT"
done
scan -l 'a##[error]b.py' 'missing##[error].py'
expect_out 'a\x23#[error]b.py'
expect_err_lacks '##['

finish
