#!/bin/sh
# The rule blind-spot in the summary and each format, and past comments, baselines and diffs.
. "$(dirname "$0")/../lib.sh"

mkdir .git
write app.py <<'END'
from openai import RateLimitError
from house import gateway
def ask(question):
    while True:
        try:
            return gateway.chat(question)
        except RateLimitError:
            continue
LIMIT = 1
END

scan --stats
expect_status 0
expect_out
expect_err_has 'no findings; 1 blind spot, listed by --enable=blind-spot;'
scan --stats --enable=all
expect_status 0
expect_at app.py:6
expect_out_has 'info: gateway.chat is retried'
expect_err_lacks 'listed by'
scan --enable=blind-spot --fail-on=info
expect_status 1
scan --enable=blind-spot --explain
expect_out_has '--why app.py:6'
scan --why app.py:4
expect_out_has '[blind-spot, info]'

scan --enable=blind-spot --format=json
expect_out_has '"kind":"loop"},"sdk":null,"cap":null,"attempts":null,"wait":null,'
for format in sarif github gitlab; do
    scan --enable=blind-spot --format=$format
    expect_out_has 'may call a model out of sight'
done

printf '[call house]\nlanguage = python\ncall = gateway\\.chat\n' >house.ini
scan --enable=blind-spot --patterns house.ini
expect_status 1
expect_out_lacks blind-spot

change() {
    printf -- '--- a/app.py\n+++ b/app.py\n@@ -%s +%s @@\n-old\n+%s\n' "$1" "$1" \
        "$(sed -n "$1p" app.py)" >change.diff
}
change 7
scan --enable=blind-spot --diff change.diff
expect_at app.py:6
change 1
scan --enable=blind-spot --diff change.diff
expect_out

scan --enable=blind-spot --write-baseline known.txt
scan --enable=blind-spot --baseline known.txt
expect_out
scan --stats --baseline known.txt
expect_err_lacks stale
expect_err_lacks 'blind spot'

edit app.py 's/chat(question)/&  # retrystorm: ignore[blind-spot] it is free/'
scan --enable=blind-spot --unused-ignores
expect_out
scan --stats --unused-ignores
expect_out
expect_err_lacks 'blind spot'

awk 'BEGIN { print "import openai"; for (i = 0; i < 600; i++) printf "(\n"; print 1
             for (i = 0; i < 600; i++) printf ")\n" }' | write deep/deep.py
scan --enable=blind-spot deep
expect_at deep/deep.py:1
expect_out_has 'levels deep'
scan --enable=blind-spot --format=json deep
expect_out_has '"construct":null'

finish
