#!/bin/sh
# What one failing call can cost, as --all, --explain and --list-calls tell it.
. "$(dirname "$0")/../lib.sh"

# program CLIENT-OPTIONS INNER-ATTEMPTS OUTER-ATTEMPTS: a sound retry in llm.py, and a hasty one
# around it in job.py.
program() {
    write llm.py <<EOF
import os, time
from openai import OpenAI
client = OpenAI($1)
ATTEMPTS = $2
def ask(text):
    for attempt in range(ATTEMPTS):
        try:
            return client.chat.completions.create(model="m", messages=text)
        except Exception:
            time.sleep(2 ** attempt)
    raise RuntimeError("no answer")
EOF
    write job.py <<EOF
import os
from llm import ask
def job(text):
    for _ in range($3):
        try:
            return ask(text)
        except Exception:
            continue
EOF
}

# expect_worst_case NUMBER: for both retries.
expect_worst_case() {
    scan --all --format=json
    check "both worst cases are $1" [ "$(grep -c "\"worst_case\": *$1[,}]" "$OUT")" -eq 2 ]
}

program '' 4 5
expect_worst_case 60
scan
expect_at job.py:6
scan --all
expect_at job.py:6 llm.py:8
expect_out_has 'up to 4 attempts, 60 requests at worst'
scan --explain
expect_out_has 'job.py:4:5: note: a failure brings control back to this loop'
expect_out_has 'job.py:6:20: note: ask() leads to it'
expect_out_has 'llm.py:8:20: note: client.chat.completions.create is the paid call (OpenAI SDK)'
expect_out_has '5 attempts × 4 in the loop at llm.py:6 × 3 in the OpenAI SDK = 60 requests'
expect_out_has 'max_retries=0'
scan --all --explain
expect_out_has '4 attempts × 3 in the OpenAI SDK = 12 requests, × 5 by the retries around it = 60'
scan --list-calls
expect_status 0
expect_at llm.py:8
expect_out_has openai

# The SDK's option counts retries, not attempts.
program max_retries=0 4 5
expect_worst_case 20
program max_retries=6 4 5
expect_worst_case 140

# A number that is no constant is not guessed, wherever it stands.
setting='int(os.environ["N"])'
program "max_retries=$setting" 4 5
expect_worst_case null
scan --explain
expect_out_has '× an unknown number in the OpenAI SDK'
program '' "$setting" 5
expect_worst_case null
scan --all
expect_out_has 'worst case unknown'
program '' 4 "$setting"
expect_worst_case null
scan --explain
expect_out_has 'an unknown number of attempts × 4'
expect_out_has '= at least 12 requests'
scan --all --format=json
check 'the other factors are multiplied' [ "$(grep -c '"worst_case_at_least":12,' "$OUT")" -eq 2 ]

# Nor does a product wrap around.
program max_retries=2000000000 2000000000 2000000000
expect_worst_case null

# Of the calls that a retry repeats, the costliest counts.
program '' 4 5
edit job.py 's/return ask(text)/client.responses.create(input=text); &/; s/import ask/&, client/'
expect_worst_case 60

finish
