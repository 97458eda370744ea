#!/bin/sh
# --why explains findings and silences, and --stats names only the patterns that never matched.
. "$(dirname "$0")/../lib.sh"

mkdir .git
write llm.py <<'END'
from openai import OpenAI
client = OpenAI()
def ask(question):
    return client.responses.create(model="m", input=question)
def tidy(text):
    return text.strip()
END
write app.py <<'END'
import acme
from llm import ask, tidy
def insist(question):
    for attempt in range(3):
        try:
            return ask(question)
        except Exception:
            continue
def each(questions):
    for question in questions:
        print(ask(question))
    while questions:
        tidy(questions.pop())
def elsewhere(question):
    gateway = acme.Gateway(region="eu")
    return gateway.think(question, depth=2)
@acme.again(3)
def decorated(question):
    return ask(question)
END

scan --why app.py:6
expect_status 0
expect_out_has 'app.py:6:20: note: ask() leads to a paid call'
expect_out_has 'llm.py:4:12: note: client.responses.create is paid: it matches [call openai'
expect_out_has 'is retried with no backoff, up to 3 attempts'
expect_out_has 'app.py:4:5: note:   cap: '
check 'every line is a note' not grep -qv '^[a-z.]*:[0-9]*:[0-9]*: note: ' "$OUT"
cp "$OUT" by-line
scan --why app.py:6:20
check 'a column may follow the line' cmp -s "$OUT" by-line

scan --why app.py:10
expect_out_has 'app.py:10:5: note: this loop is no retry of the call on line 11: '
scan --why app.py:12
expect_out_has 'this loop holds no call that is known to be paid'
scan --why app.py:13
expect_out_has 'tidy is not known to be paid: it runs code of the repository'
expect_out_has 'llm.py:5:1: note: it is defined here'
scan --why app.py:16
expect_out_has 'gateway.think is not known to be paid'
expect_out_has 'traced receiver: acme.Gateway(region="eu").think'
expect_out_has 'depth=2'
scan --why app.py:900
expect_out 'app.py:900:1: note: there is no call, loop or retry on this line'

write own.ini <<'END'
[call by-name]
language = python
call = ponder
[call by-marker]
language = python
call = think
marker = ^zenith
[call by-receiver]
language = python
call = think
receiver = acme\.Portal
[call by-arguments]
language = python
call = think
arguments = \bmodel\b
[call by-except]
language = python
call = think
except = region="eu"
[call winner]
language = python
call = think
[call loser]
language = python
call = gateway\.think
[retry misspelt]
language = python
decorator = acme\.agian
attempts = 3
wait = none
END
scan --patterns own.ini --why app.py:16
expect_out_has 'gateway.think is paid: it matches [call winner] (own.ini:20)'
for pair in name:call marker:marker receiver:receiver arguments:arguments except:except; do
    check "the failed condition is $pair" grep -q "by-${pair%:*}.*: .${pair#*:}. " "$OUT"
done
expect_out_has '[call loser] (own.ini:23): it matches, but another comes first'
scan --patterns own.ini --why app.py:17
expect_out_has 'this decorator is no retry of the call on line 19'
expect_out_has 'chain: acme.again'
check 'the failed key is named' grep -q 'misspelt.*decorator. does not match' "$OUT"

scan --patterns own.ini --stats
expect_err_has '[call by-marker] never matched'
expect_err_has '[retry misspelt] never matched'
expect_err_lacks 'winner'
expect_err_lacks 'loser'

write tests/test_app.py <app.py
scan --why tests/test_app.py:6
check 'the skip comes first' grep -q '^tests/test_app.py:6:1: .*skips this file as .tests.' "$OUT"
expect_out_has 'is retried'
echo words >notes.txt
scan --why notes.txt:1
expect_status 0
expect_out_has 'not-source'
echo 'print(1)' | write alone/plain.rb
scan --no-context --why alone/plain.rb:1
expect_out_has 'print is not known to be paid'

for question in app.py app.py:0 app.py:x :3 missing.py:1 tests:1; do
    scan --why "$question"
    expect_status 2
    expect_out
done
scan --why app.py:6 llm.py
expect_err_has 'goes with no other path'
scan --why app.py:6 --list-calls
expect_err_has 'goes with no list'

finish
