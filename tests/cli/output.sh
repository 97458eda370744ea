#!/bin/sh
# What is printed, and where. tests/unit/formats.c has the exact bytes of each format.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

mkdir .git
{ preamble && endless ask && hasty tag && sound fine; } | write src/a.py
{ preamble && endless ask; } | write src/b.py

scan
expect_at src/a.py:7 src/a.py:13 src/b.py:7
check 'lines read as a compiler prints them' \
    not grep -Ev '^[^:]+:[0-9]+:20: (warning|info): .+ \[retry-storm\]$' "$OUT"
cp "$OUT" report

scan -l
expect_out src/a.py src/b.py
scan -c
expect_out src/a.py:2 src/b.py:1
scan -q
expect_status 1
expect_out
scan -B1 -A1 src/b.py
expect_out_lines 4
expect_out_has '     6 |         try:'
expect_out_has '>    7 |             return client'
scan --all src/a.py
expect_at src/a.py:7 src/a.py:13 src/a.py:20
scan --explain src/b.py
check 'notes follow the finding' grep -q '^src/b.py:5:5: note: ' "$OUT"
scan --list-calls
expect_at src/a.py:7 src/a.py:13 src/a.py:20 src/b.py:7

# Review tools want paths from the root, wherever the scan starts.
cd src || exit
scan --format github b.py
expect_out_has '::warning file=src/b.py,line=7,col=20,title=retry-storm::'
scan --format gitlab ./b.py
expect_out_has '"location":{"path":"src/b.py","lines":{"begin":7}}'
cd ..

fingerprints() {
    "$RETRYSTORM" --format json "$@" | sed 's/.*"fingerprint"://'
}
before=$(fingerprints src/b.py)
{ preamble && echo && endless ask && endless copy ask; } >src/b.py
check 'a fingerprint survives a move' [ "$(fingerprints src/b.py | head -n 1)" = "$before" ]
check 'fingerprints are unique' [ "$(fingerprints | sort -u | grep -c '')" -eq 4 ]
{ preamble && endless ask; } >src/b.py

# -o keeps a file's mode, and a link.
echo old >saved
chmod 640 saved
ln -s saved link
scan -o link
expect_status 1
expect_out
check 'the report is saved' cmp -s saved report
check 'the link stays' [ -L link ]
check 'the mode stays' [ -n "$(find saved -perm 640)" ]

echo earlier >log
"$RETRYSTORM" -l -o /dev/stdout >>log
check 'an open stream is added to' holds_lines log earlier src/a.py src/b.py

scan -o src/b.py src
expect_status 2
check 'source code is not overwritten' grep -q '^def ask' src/b.py
scan -o missing/report
expect_status 2
expect_err_has 'missing/report: No such file'

# A limit on file size stands in for a full disk.
# shellcheck disable=SC2016 # for the inner shell
run sh -c 'ulimit -f 1; exec "$0" --format sarif -o saved' "$RETRYSTORM"
expect_status 2
expect_err_has 'saved: File too large'
check 'a failed write keeps the old report' cmp -s saved report
check 'and leaves no draft' [ -z "$(find . -name '.retrystorm-*')" ]
if [ -c /dev/full ]; then
    # shellcheck disable=SC2016 # for the inner shell
    run sh -c 'exec "$0" >/dev/full' "$RETRYSTORM"
    expect_status 2
    expect_err_has 'standard output: No space left'
fi

finish
