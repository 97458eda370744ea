#!/bin/sh
# --max-requests, its setting, and the rule retry-budget.
. "$(dirname "$0")/../lib.sh"

mkdir .git
write llm/client.py <<'END'
from openai import OpenAI
client = OpenAI(
    timeout=30,
)
END
write llm/ask.py <<'END'
import time
from llm.client import client
def ask(text):
    for attempt in range(10):
        try:
            return client.responses.create(model="m", input=text)
        except Exception:
            time.sleep(2 ** attempt)
    raise RuntimeError("no answer")
print("ready")
END

scan --enable=retry-budget
expect_out
scan --max-requests 30
expect_status 0
expect_out
scan --max-requests 29
expect_status 1
expect_out 'llm/ask.py:6:20: warning: client.responses.create is over the budget of 29: 10 attempts × 3 in the OpenAI SDK = 30 requests; set max_retries=0 (loop at line 4) [retry-budget]'
scan --max-requests 29 --explain
expect_out_has 'llm/client.py:2:1: note: the client is built here'
scan --max-requests 9
expect_out_has '; cut the loop at llm/ask.py:4 to 3 attempts'
scan --max-requests 29 --disable=retry-budget
expect_out
for format in json sarif github gitlab; do
    scan --max-requests 29 --format=$format
    expect_out_has 'over the budget of 29'
done

for number in 0 -1 1.5 many; do
    scan --max-requests=$number
    expect_status 2
    expect_err_has "--max-requests: '$number' is not a number from 1 up"
done

# A change to any factor counts, wherever it stands.
change() {
    printf -- '--- a/%s\n+++ b/%s\n@@ -%s,0 +%s @@\n+x\n' "$1" "$1" "$(($2 - 1))" "$2" >change.diff
    scan --max-requests 29 --diff change.diff
}
change llm/client.py 3
expect_at llm/ask.py:6
change llm/ask.py 10
expect_out

# With no number, what was set aside for the rule is left alone.
scan --max-requests 29 --write-baseline known
scan --baseline known --prune-baseline
scan --max-requests 20 --baseline known
expect_status 0
cp llm/ask.py plain
edit llm/ask.py '4s/$/  # retrystorm: ignore[retry-budget]/'
scan --max-requests 29 --unused-ignores
expect_out
scan --unused-ignores
expect_out
scan --max-requests 30 --unused-ignores
expect_out_has '[unused-ignore]'
mv plain llm/ask.py

# Once, at the outermost layer that is over its own folder's budget.
write jobs/job.py <<'END'
import time
from llm.ask import ask
def job(text):
    for attempt in range(4):
        try:
            return ask(text)
        except Exception:
            time.sleep(2 ** attempt)
END
scan --max-requests 2
expect_at jobs/job.py:6
expect_out_has '4 attempts × 10 in the loop at llm/ask.py:4 × 3 in the OpenAI SDK = 120 requests; keep one layer'
echo 'max-requests = 20' | write llm/.retrystorm.ini
scan
expect_at llm/ask.py:6
echo 'max-requests = 119' | write .retrystorm.ini
scan
expect_at jobs/job.py:6
scan --max-requests 120
expect_out
echo 'max-requests = some' | write llm/.retrystorm.ini
scan
expect_err_has "llm/.retrystorm.ini:1: 'some' is not a number"
rm llm/.retrystorm.ini .retrystorm.ini

# The known factors are enough.
edit jobs/job.py 's/range(4)/range(text.tries)/'
scan --max-requests 29
expect_at jobs/job.py:6
expect_out_has 'at least 30 requests'

# Not again where retry-storm warns.
edit jobs/job.py 's/for attempt in .*/while True:/'
scan --max-requests 2
expect_at jobs/job.py:6
expect_out_has '[retry-storm]'
scan --max-requests 2 --disable=retry-storm
expect_at jobs/job.py:6
expect_out_has 'unlimited attempts × 10'

# An SDK can be over the budget by itself.
write alone/a.py <<'END'
from openai import OpenAI
client = OpenAI(max_retries=50)
client.responses.create(input="hello")
END
scan --max-requests 20 alone
expect_at alone/a.py:3
expect_out_has 'the OpenAI SDK sends up to 51 requests; cut the OpenAI SDK to 20 attempts'

finish
