#!/bin/sh
# --diff, on what git prints in each of its styles.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"
. "$ROOT/tests/git.sh"

odd=$(printf 'caf\303\251 "x".py')
{ preamble && sound ask && endless old; } | write src/capped.py
{ preamble && endless moved && hasty stays; } | write src/before.py
{ preamble && sound odd; } | write "src/$odd"
commit_all

git mv src/before.py src/after.py
git mv src/capped.py src/uncapped.py
edit src/uncapped.py /limit/d
edit "src/$odd" /limit/d
git add -A

for style in '' -U0 --no-prefix --src-prefix=old/ --patch-with-stat; do
    git diff ${style:+"$style"} HEAD >../change.diff
    scan --diff ../change.diff
    expect_at "src/$odd:8" src/uncapped.py:8
done

cd src || exit
git -c diff.mnemonicPrefix=true -c core.quotePath=false diff --relative HEAD >../../change.diff
scan --diff ../../change.diff
expect_at "$odd:8" uncapped.py:8

finish
