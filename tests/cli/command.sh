#!/bin/sh
# The command as a whole: exit status, context, and what tuning must not change.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

mkdir .git
{ preamble && endless ask; } >storm.py
{ preamble && hasty ask; } >hasty.py
{ preamble && sound ask; } >sound.py

scan
expect_status 1
expect_out_lines 2
expect_err
scan hasty.py
expect_status 0
scan --fail-on=info hasty.py
expect_status 1
scan --fail-on=never
expect_status 0
scan -l --severity=warning
expect_out storm.py
scan -l --all --fail-on=info sound.py
expect_status 0
expect_out sound.py
scan -q
expect_status 1
expect_out
scan --bogus
expect_status 2
expect_err "retrystorm: unknown option '--bogus'; see --help"
scan --version
expect_out_has 'retrystorm '

echo 'x = 1' | write tests/a.py
scan --stats
expect_err_has '1 warning, 1 info; 3 files scanned; skipped 1 folder (1 tests)'

# Standard input takes the place of the file, and the rest of the repository is its context.
{ preamble && echo 'def ask(text): return client.chat.completions.create(messages=text)'; } >llm.py
{ echo 'from llm import ask' && endless job | sed 's/client.chat.completions.create/ask/'; } >buffer
scan -l --stdin-filename=sound.py - <buffer
expect_out sound.py
scan -l --no-context --stdin-filename=sound.py - <buffer
expect_out
scan -l --stdin-filename=storm.py - . <sound.py
expect_out hasty.py

scan --all --enable=all --no-skip=all --sieve=off -j1 "$ROOT/corpus"
check 'the corpus has findings' [ -s "$OUT" ]
cp "$OUT" untuned
for tuning in '--sieve=portable -j1' '--sieve=auto -j1' '--sieve=auto -j8'; do
    scan --all --enable=all --no-skip=all "${tuning% *}" "${tuning#* }" "$ROOT/corpus"
    check "$tuning changes no finding" cmp -s untuned "$OUT"
done

finish
