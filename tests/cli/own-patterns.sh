#!/bin/sh
# A user's pattern from which the sieve can take no literal is slower, and never missed.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

endless job | sed 's/client.chat.completions.create/qz7/' >job.py
scan job.py
expect_out
printf '[call terse]\ncall = [p-r][x-z]\\d\n' >terse.ini
for sieve in off portable auto; do
    scan --patterns terse.ini --sieve=$sieve job.py
    expect_at job.py:4
done

finish
