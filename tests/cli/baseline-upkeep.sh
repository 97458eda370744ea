#!/bin/sh
# A baseline while the code around it changes, and as a setting.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

mkdir .git empty
{ preamble && endless ask; } | write 'src/a b.py'
{ preamble && endless other; } | write lib/c.py
scan --write-baseline known
cp known first

# A file past a limit keeps its entry, while one that was mended loses it.
cp lib/c.py c.saved
awk 'BEGIN { printf "x = "; for (i = 0; i < 600; i++) printf "("; print "" }' >>lib/c.py
{ preamble && sound ask; } >'src/a b.py'
scan --baseline known --prune-baseline
expect_err_has 'lib/c.py: skipped: nested'
run cut -d' ' -f1 known
expect_out retrystorm-baseline lib/c.py
mv c.saved lib/c.py
{ preamble && endless ask; } >'src/a b.py'
cp first known

scan --write-baseline known empty
expect_status 2
expect_err_has 'known: not replaced, since no source file was scanned'
check 'an empty scan leaves the baseline alone' cmp -s known first
scan --write-baseline fresh empty
expect_status 0
cp first known

# A copy is new, a move is not, and a move serves once.
cp 'src/a b.py' src/copy.py
scan --baseline known src/copy.py
expect_at src/copy.py:7
mv 'src/a b.py' lib/moved.py
scan --baseline known
expect_at src/copy.py:7
rm src/copy.py
scan --baseline known
expect_status 0
scan --baseline known --prune-baseline
run cut -d' ' -f1 known
expect_out retrystorm-baseline lib/c.py lib/moved.py

# The setting holds from any folder, and for named files.
mkdir ci && mv known ci/known
echo 'baseline = ci/known' >.retrystorm.ini
{ preamble && endless new; } >src/new.py
scan
expect_at src/new.py:7
cd lib || exit
scan c.py
expect_status 0
scan --no-baseline c.py
expect_at c.py:7
scan --baseline ../fresh c.py
expect_at c.py:7
cd ..
scan --config .retrystorm.ini
expect_at src/new.py:7
scan -o ci/known
expect_err_has 'the report would replace the baseline'

# A team's own, which must exist.
echo 'baseline = ours' >src/.retrystorm.ini
scan
expect_status 2
expect_err_has 'src/ours: No such file'
scan --write-baseline src/ours src
scan
expect_status 0
{ preamble && sound new; } >src/new.py
scan --prune-baseline
expect_err_has 'src/ours: dropped 1 stale entry'
scan --no-config --prune-baseline
expect_status 2

finish
