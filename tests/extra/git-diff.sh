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

for style in '' -U0 --no-prefix --src-prefix=old/ --patch-with-stat --color=always \
    --dst-prefix=x/y/ --function-context --irreversible-delete --patch-with-raw; do
    git diff ${style:+"$style"} HEAD >../change.diff
    scan --diff ../change.diff
    expect_at "src/$odd:8" src/uncapped.py:8
done

cd src || exit
git -c diff.mnemonicPrefix=true -c core.quotePath=false diff --relative HEAD >../../change.diff
scan --diff ../../change.diff
expect_at "$odd:8" uncapped.py:8
cd ..

for style in --word-diff --word-diff=porcelain --color-words --stat --name-only --line-prefix=x; do
    git diff "$style" HEAD >../change.diff
    scan --diff ../change.diff
    expect_status 2
done

# A binary file among colours, and a source file as a binary patch.
commit_all
printf '\0\1' >logo.png
endless added >>src/uncapped.py
git add -A
git diff --color=always HEAD >../change.diff
scan --diff ../change.diff
expect_at src/uncapped.py:21
echo '*.py binary' >.gitattributes
git diff --binary HEAD >../change.diff
scan --diff ../change.diff
expect_at src/uncapped.py:8 src/uncapped.py:15 src/uncapped.py:21
rm .gitattributes

# A submodule that moves.
{ preamble && endless old; } | write 'sub module/old.py'
(cd 'sub module' && commit_all)
commit_all 2>/dev/null
{ preamble && endless new; } | write 'sub module/new.py'
(cd 'sub module' && commit_all)
for style in short log; do
    git diff --submodule=$style HEAD >../change.diff
    scan --diff ../change.diff
    expect_at 'sub module/new.py:7' 'sub module/old.py:7'
done
git diff --submodule=diff HEAD >../change.diff
scan --diff ../change.diff
expect_at 'sub module/new.py:7'

finish
