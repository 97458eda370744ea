#!/bin/sh
# --diff, on diffs written out here. tests/extra/git-diff.sh has git make them.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

# change PATH HUNK-LINE...
change() {
    printf 'diff --git a/%s b/%s\n--- a/%s\n+++ b/%s\n' "$1" "$1" "$1" "$1"
    shift
    printf '%s\n' "$@"
}

mkdir .git
{ preamble && endless ask && endless copy ask; } | write src/a.py

scan --diff /dev/null
expect_status 0
expect_out

change src/a.py '@@ -14,0 +15 @@' '+            time.sleep(1)' >second.diff
scan --diff - <second.diff
expect_status 1
expect_at src/a.py:13

change src/a.py '@@ -10 +9,0 @@' '-            if late(): raise' >first.diff
scan --diff first.diff
expect_at src/a.py:7

# From a subfolder: git's paths, those of `git diff --relative`, and a namesake at the root.
cd src || exit
scan --diff ../first.diff
expect_at a.py:7
sed 's|/src/|/|g' ../first.diff >../relative.diff
scan --diff ../relative.diff
expect_at a.py:7
: >../a.py
scan --diff ../relative.diff
expect_out
cd ..

# With a baseline that knows one copy, the copy that the diff touches is the new one.
scan --write-baseline known
edit known 3d
scan --baseline known --diff first.diff
expect_at src/a.py:7

echo src/a.py >names
scan --diff - <names
expect_status 2
expect_err_has 'standard input:1: not a unified diff'

# The cap was taken out of a helper in another file.
write lib/patient.py <<'EOF'
import time

def keep_trying(work):
    while True:
        try:
            return work()
        except Exception:
            time.sleep(1)
EOF
write lib/ask.py <<'EOF'
from openai import OpenAI
from patient import keep_trying

def ask(text):
    return keep_trying(lambda: OpenAI().chat.completions.create(model="m", messages=text))
EOF
change lib/patient.py '@@ -8 +7,0 @@' '-            if late(): raise' >helper.diff
scan --diff helper.diff
expect_at lib/ask.py:5

finish
