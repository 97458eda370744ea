# shellcheck shell=sh
# The harness of the shell tests. A test sources this file, which moves it to an empty scratch
# folder, and ends with `finish`:
#
#     . "$(dirname "$0")/../lib.sh"
#     write app/a.py <<'EOF'
#     ...
#     EOF
#     scan -l app
#     expect_status 1
#     expect_out app/a.py
#     finish
#
# $ROOT is the source tree, $RETRYSTORM the program and $BUILD its build folder, all absolute.
# $SCRATCH is the scratch folder. $OUT and $ERR name the files that hold the last run's output.

set -u
ROOT=$(cd "$(dirname "$0")/../.." && pwd)
RETRYSTORM=${RETRYSTORM:-$ROOT/retrystorm}
BUILD=${BUILD:-$ROOT/build}
LC_ALL=C
export LC_ALL
unset NO_COLOR

harness=$(cd "$(mktemp -d)" && pwd -P) || exit 2
trap 'cd / && chmod -R u+rwx "$harness"; rm -rf "$harness"' EXIT
trap 'exit 2' HUP INT TERM
SCRATCH=$harness/scratch
OUT=$harness/out
ERR=$harness/err
mkdir "$SCRATCH" && cd "$SCRATCH" || exit 2
passed=0 failed=0 status=0 last_run=

# write FILE: saves standard input, making the folders on the way.
write() {
    mkdir -p -- "$(dirname -- "$1")" && cat >"$1"
}

# edit FILE SED-ARGUMENT...: `sed -i` is not portable.
edit() {
    edited=$1
    shift
    sed "$@" "$edited" >"$edited.new" && mv "$edited.new" "$edited"
}

# run COMMAND...: keeps its output and $status. Feed it with `<`: a pipe would lose the status.
run() {
    last_run=$*
    status=0
    "$@" >"$OUT" 2>"$ERR" || status=$?
}

scan() {
    run "$RETRYSTORM" "$@"
}

# check DESCRIPTION COMMAND...: the command must succeed.
check() {
    description=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAIL %s: %s\n  after: %s\n' "$0" "$description" "$last_run"
        [ -z "$last_run" ] || head -n 20 "$OUT" "$ERR" | sed 's/^/  | /'
    fi
}

not() {
    ! "$@"
}

# holds_lines FILE [LINE...]: the file is exactly these lines.
holds_lines() {
    actual=$1
    shift
    { [ $# -eq 0 ] || printf '%s\n' "$@"; } | cmp -s - "$actual"
}

expect_status() { check "status is $1, not $status" [ "$status" -eq "$1" ]; }

# Exactly the given lines; with none, no output at all.
expect_out() { check "output is: $*" holds_lines "$OUT" "$@"; }
expect_err() { check "error output is: $*" holds_lines "$ERR" "$@"; }

# A fixed text within some line.
expect_out_has() { check "output has: $1" grep -qF -e "$1" "$OUT"; }
expect_err_has() { check "error output has: $1" grep -qF -e "$1" "$ERR"; }
expect_out_lacks() { check "output lacks: $1" not grep -qF -e "$1" "$OUT"; }
expect_err_lacks() { check "error output lacks: $1" not grep -qF -e "$1" "$ERR"; }

expect_out_lines() { check "output is $1 lines" [ "$(grep -c '' "$OUT")" -eq "$1" ]; }

# expect_at PATH:LINE...: the last run printed one line for each of these places, and no other.
expect_at() {
    cut -d: -f1,2 "$OUT" >"$OUT.places"
    check "findings are at: $*" holds_lines "$OUT.places" "$@"
}

finish() {
    echo "$passed passed, $failed failed"
    exit $((failed > 0))
}
