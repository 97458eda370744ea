#!/bin/sh
# Writing, using and pruning a baseline.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

mkdir .git
{ preamble && endless ask && hasty tag; } | write 'src/a b.py'
{ preamble && endless other; } | write lib/c.py

scan --write-baseline known
expect_status 0
expect_out
cp known first
run sed 's/ [0-9a-f]\{16\}$//' known
expect_out 'retrystorm-baseline 1' 'lib/c.py retry-storm warning' \
    'src/a%20b.py retry-storm info' 'src/a%20b.py retry-storm warning'

# The entries hold however a file is reached.
for path in . src 'src/a b.py' "$SCRATCH/lib"; do
    scan --baseline known "$path"
    expect_status 0
    expect_out
done
cd src || exit
scan --baseline ../known
expect_out
cd ..

{ printf '\357\273\277' && awk '{ print $0 "\r" }' known; } >saved-on-windows
scan --baseline saved-on-windows
expect_status 0

# Moved and reformatted.
{ preamble && hasty tag && endless ask; } | sed 's/, /,   /; s/try:/try:  # again/' >'src/a b.py'
scan --baseline known
expect_out

# A second copy, and an info that became a warning.
{ preamble && endless ask && endless again ask && endless tag; } >'src/a b.py'
scan --baseline known src
expect_status 1
expect_at 'src/a b.py:13' 'src/a b.py:19'
check 'reading leaves the baseline alone' cmp -s known first

# Pruning drops the info, adds nothing, and keeps what was not scanned.
scan --baseline known --prune-baseline src
expect_status 1
grep -v ' info ' first >pruned
check 'only the stale entry is dropped' cmp -s known pruned

# A finding that is only hidden is not stale.
{ preamble && endless ask && hasty tag; } >'src/a b.py'
cp first known
scan --baseline known --prune-baseline --severity warning
check 'a hidden finding keeps its entry' cmp -s known first

scan --write-baseline known src missing
expect_status 2
expect_err_has 'known: not written, since the scan was incomplete'
scan --baseline known -o ./known
expect_status 2
check 'the baseline survives both' cmp -s known first

echo '<<<<<<< HEAD' >>known
scan --baseline known
expect_status 2
expect_out
expect_err_has 'known:5: unresolved merge conflict'
scan --baseline missing
expect_status 2
expect_err_has 'missing: No such file'

# Two repositories with a file of one name, and then as submodules of a third.
rm -r .git src lib
mkdir -p one/.git two/.git
{ preamble && endless ask; } | tee one/a.py >two/a.py
scan --write-baseline known one two
run cut -d' ' -f1 known
expect_out retrystorm-baseline one/a.py two/a.py
mkdir .git
scan --baseline known two/a.py
expect_status 0

finish
