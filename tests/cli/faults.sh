#!/bin/sh
# Odd files and hard conditions: each gets a clear message and the right status.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

storm() {
    { preamble && endless ask; } | write "$1"
}

tab=$(printf '\t')

# Links and FIFOs.
storm links/real/a.py
ln -s real links/alias
ln -s .. links/real/up
ln -s real/a.py links/b.py
mkfifo links/pipe.py links/.gitignore
scan --list-skipped links
expect_status 0
expect_out "link${tab}links/alias/" "link${tab}links/b.py" "special${tab}links/pipe.py" \
    "link${tab}links/real/up/"
scan --files --follow links
expect_status 0
expect_out links/alias/a.py links/b.py links/real/a.py
expect_err_has 'links/real/up: not followed: it links to a folder above it'
scan --files links/alias links/b.py links/pipe.py
expect_out links/alias/a.py links/b.py
expect_status 2
expect_err_has 'links/pipe.py: not a regular file'

# An error in one file does not stop the others, and 2 wins over 1.
ln -s self.py links/self.py
scan -l --follow links
expect_status 2
expect_out_has links/real/a.py
expect_err_has 'retrystorm: links/self.py: '

# Context fails a run by being unreadable only if some file uses it.
storm broken/a.py
mkdir broken/.git
printf '\377\376x\0y' >broken/cut.py
scan --fail-on=never broken
expect_status 2
scan --fail-on=never broken/a.py
expect_status 0
expect_err_has broken/cut.py
echo 'import cut' >>broken/a.py
scan --fail-on=never broken/a.py
expect_status 2
expect_err_has 'broken/cut.py: begins as UTF-16 but is not valid UTF-16'

# Permissions do not bind root.
if [ "$(id -u)" -ne 0 ]; then
    storm locked/a.py
    storm locked/sub/b.py
    chmod 0 locked/a.py locked/sub
    scan locked
    expect_status 2
    expect_err_has 'locked/a.py: Permission denied'
    expect_err_has 'locked/sub: Permission denied'
fi

# The size limit. The file is sparse.
mkdir large
dd if=/dev/null of=large/a.py bs=1048576 seek=129 2>/dev/null
scan --list-skipped large
expect_status 0
expect_out "past-limit${tab}large/a.py"
expect_err 'retrystorm: large/a.py: skipped: larger than the limit of 128 MiB'

storm long/a.py
storm long/b.py
printf '*[%02000d]*\nb.py\n' 0 >long/.gitignore
scan --files long
expect_out long/a.py
expect_err 'retrystorm: long/.gitignore: a line longer than the limit of 1024 bytes is left out'

# A path of 10,000 bytes, made from the inside out since no command takes it whole.
name=$(printf '%0249d' 0)
storm deep/a.py
for _ in $(seq 40); do
    mkdir outer && mv deep "outer/$name" && mv outer deep
done
scan -l deep
expect_status 1
check 'the whole path is printed' [ "$(wc -c <"$OUT")" -eq 10010 ]
scan -l "$(cat "$OUT")"
expect_status 1

# A folder large enough to be shared between threads, by name and by listing.
mkdir wide
(cd wide && seq 3000 | sed 's/$/.py/' | xargs touch)
scan --files -j1 wide
expect_out_lines 3000
cp "$OUT" listed
scan --files -j8 wide
check 'threads do not change the list' cmp -s listed "$OUT"
scan --files -j8 --files-from listed
check 'nor does naming each file' cmp -s listed "$OUT"
run sh -c 'ulimit -n 12 && exec "$@"' sh "$RETRYSTORM" --files -j64 wide links/real
expect_status 0
expect_out_lines 3001

# A name cannot drive the terminal or forge a line.
scan "$(printf 'a\033[2J\nb')"
expect_err 'retrystorm: a\x1b[2J\x0ab: No such file or directory'

# Output that goes nowhere. The long paths overfill the pipe.
ln -s wide "$name"
run sh -c '{ "$@"; echo "status $?" >&2; } | true' sh "$RETRYSTORM" --files "$name"
expect_err 'status 0'
if [ -w /dev/full ]; then
    run sh -c '"$@" >/dev/full' sh "$RETRYSTORM" --files wide
    expect_status 2
    expect_err 'retrystorm: standard output: No space left on device'
fi

finish
