#!/bin/sh
# Both hooks of .pre-commit-hooks.yaml, from a local clone.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"
. "$ROOT/tests/git.sh"

copy_source upstream
PRE_COMMIT_HOME=$SCRATCH/cache PATH=$(dirname "$RETRYSTORM"):$PATH
export PRE_COMMIT_HOME PATH

mkdir project && cd project || exit
{ preamble && endless ask; } | write app/bad.py
{ preamble && sound ask; } | write app/good.py
write examples/bad.py <app/bad.py
write notes.md <app/bad.py
write .pre-commit-config.yaml <<EOF
repos:
  - repo: $SCRATCH/upstream
    rev: $(git -C ../upstream rev-parse HEAD)
    hooks: [{id: retrystorm}, {id: retrystorm-system}]
EOF
commit_all

for hook in retrystorm retrystorm-system; do
    run pre-commit run $hook --all-files
    expect_status 1
    expect_out_has 'exit code: 1'
    expect_out_has 'app/bad.py:7:20: warning: '
    expect_out_lacks examples/
    run pre-commit run $hook --files app/good.py examples/bad.py notes.md
    expect_status 0
    run pre-commit run $hook --files notes.md
    expect_status 0
done

# A helper becomes paid, and makes a finding in a file that is not part of the commit.
{ preamble && printf 'def draft(text):\n    return text\n\ndef other():\n    return 1\n'; } >app/helper.py
{ echo 'from helper import draft' && endless ask | sed 's/client.*/draft(text)/'; } >app/loop.py
commit_all
edit app/helper.py 's/return text/return client.responses.create(input=text)/'
git add -A
for hook in retrystorm retrystorm-system; do
    run pre-commit run $hook
    expect_status 1
    expect_out_has 'app/loop.py:5:20: warning: '
    expect_out_lacks app/bad.py
done
commit_all
run pre-commit run retrystorm-system --from-ref HEAD^ --to-ref HEAD
expect_out_has 'app/loop.py:5:20: warning: '
edit app/helper.py 's/return 1/return 2/'
git add -A
run pre-commit run retrystorm-system
expect_status 0

finish
