#!/bin/sh
# A finding belongs to a change that touches what it rests on, and to no other.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

# rewritten PATH TEXT [PLACE...]: a diff that rewrites the line with this text keeps these findings.
rewritten() {
    line=$(grep -nF -e "$2" "$1" | cut -d: -f1)
    printf -- '--- a/%s\n+++ b/%s\n@@ -%s +%s @@\n-old\n+%s\n' "$1" "$1" "$line" "$line" "$2" >change.diff
    scan --diff change.diff
    last_run="a change to '$2'"
    shift 2
    expect_at "$@"
}

mkdir .git
write config.py <<'EOF'
FOREVER = float("inf")
LIMIT = FOREVER
PROMPT = "Be brief."
STOP = None
HOST = "https://api.openai.com/v1"
EOF
write llm.py <<'EOF'
from openai import OpenAI
from config import HOST

client = OpenAI(base_url=HOST, max_retries=0)

def draft(text):
    reply = client.chat.completions.create(
        model="m",
        messages=text,
    )
    return reply

def worth_repeating(error):
    return True

def unrelated():
    return 1
EOF
write loop.py <<'EOF'
import time
from config import LIMIT, PROMPT
from llm import draft
from llm import worth_repeating

def ask(text):
    attempt = 0
    while attempt < LIMIT:
        try:
            return draft(PROMPT + text)
        except Exception as error:
            if not worth_repeating(error):
                raise
            attempt += 1
            time.sleep(1)
EOF
write policy.py <<'EOF'
from tenacity import retry, stop_never, wait_exponential

patient = retry(stop=stop_never, wait=wait_exponential())
EOF
write decorated.py <<'EOF'
import backoff
from config import STOP
from llm import client
from policy import patient

@backoff.on_exception(backoff.expo, Exception, max_tries=STOP)
def one(text):
    return client.responses.create(input=text)

@patient
def two(text):
    return client.responses.create(input=text)
EOF
scan
cut -d: -f1,2 "$OUT" >all
check 'there are three findings' holds_lines all decorated.py:8 decorated.py:12 loop.py:10

rewritten llm.py 'reply = client' loop.py:10
rewritten llm.py 'return reply' loop.py:10
rewritten llm.py 'return True' loop.py:10
rewritten loop.py 'import draft' loop.py:10
rewritten config.py 'FOREVER = ' loop.py:10
rewritten config.py 'STOP = ' decorated.py:8
rewritten policy.py 'patient = ' decorated.py:12
rewritten config.py 'HOST = ' decorated.py:8 decorated.py:12 loop.py:10
rewritten config.py 'PROMPT = '
rewritten llm.py 'return 1'

# Without a diff, whole files have changed. With one, only the named files' own findings are whole.
scan --changed policy.py deleted.py
expect_at decorated.py:12
scan --changed
expect_status 0
scan --changed --diff change.diff llm.py loop.py
expect_at loop.py:10

# A wrapper's policy, a recursion's limit, and other ways to import.
write web/policy.ts <<'EOF'
export const patient = { retries: Infinity };
export const LIMIT = Infinity;
export const TITLE = "a";
EOF
write web/ask.ts <<'EOF'
import OpenAI from "openai";
import pRetry from "p-retry";
import { LIMIT, patient, TITLE } from "./policy";
const client = new OpenAI();
export const one = () => pRetry(() => client.responses.create({ input: TITLE }), patient);
export async function two(attempt = 0) {
  try {
    return await client.responses.create({ input: TITLE });
  } catch (error) {
    if (attempt < LIMIT) return two(attempt + 1);
  }
}
EOF
rewritten web/policy.ts patient web/ask.ts:5
rewritten web/policy.ts LIMIT web/ask.ts:8
rewritten web/policy.ts TITLE
write jvm/Limits.java <<'EOF'
class Limits {
    static final int MOST = Integer.MAX_VALUE;
    static final int OTHER = 1;
}
EOF
write jvm/Ask.java <<'EOF'
import com.openai.client.OpenAIClient;
class Ask {
    Object ask(OpenAIClient client) {
        for (int attempt = 0; attempt < Limits.MOST; attempt++) {
            try {
                return client.chat().completions().create(params);
            } catch (Exception error) {}
        }
    }
}
EOF
rewritten jvm/Limits.java MOST jvm/Ask.java:6
rewritten jvm/Limits.java OTHER
rm -r web jvm ./*.py

# What retries multiply to rests on the count of the inner one too.
echo 'INNER = 5' >counts.py
{ echo 'from counts import INNER' && preamble && hasty inner | sed 's/(3)/(INNER)/' &&
    echo '    raise Failed()' && hasty outer | sed 's/client.*/inner(text)/'; } >a.py
echo 'enable = retry-stacking' >.retrystorm.ini
rewritten counts.py INNER a.py:8 a.py:15
expect_out_has '[retry-stacking]'
rm .retrystorm.ini

# Ignore comments: deleted, parted from their loop, and deleted above another line.
rm ./*.py
{ preamble && endless ask && endless other; } >a.py
hunk() {
    printf '%s\n' '--- a/a.py' '+++ b/a.py' "$@" >change.diff
    scan --diff change.diff
}
hunk '@@ -5 +4,0 @@' '-    # retrystorm: ignore'
expect_at a.py:7
hunk '@@ -4 +4 @@' '-def ask(text):  # retrystorm: ignore' '+def ask(text):'
expect_at a.py:7
hunk '@@ -1 +0,0 @@' '-# retrystorm: ignore-file'
expect_at a.py:7 a.py:13
hunk '@@ -3 +2,0 @@' '-# retrystorm: ignore'
expect_out
edit a.py '3s/$/  # retrystorm: ignore/'
hunk '@@ -3,0 +4 @@' '+def ask(text):'
expect_at a.py:7

# An example that becomes product code is new; a plain move is not.
for from in examples/a.py test_a.py a.txt src/a.py; do
    printf 'diff --git a/%s b/a.py\nrename from %s\nrename to a.py\n' $from $from >change.diff
    scan --diff change.diff
    expect_status "$([ $from = src/a.py ] && echo 0 || echo 1)"
done

finish
