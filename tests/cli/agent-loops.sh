#!/bin/sh
# The rule unbounded-agent-loop with settings, formats, comments, baselines and diffs.
. "$(dirname "$0")/../lib.sh"

mkdir .git
write agent.py <<'END'
from openai import OpenAI
client = OpenAI()
def solve(messages):
    while True:
        calls = client.chat.completions.create(messages=messages).choices[0].message.tool_calls
        if not calls:
            return messages
        messages.extend(run_tools(calls))
print("ready")
END

scan --all
expect_out
scan --enable=all --max-requests=3
expect_status 0
expect_out 'agent.py:5:17: info: client.chat.completions.create is called again on success, with no step limit (loop at line 4) [unbounded-agent-loop]'
for format in json sarif github gitlab; do
    scan --enable=all --format=$format
    expect_out_has 'with no step limit'
done

for line in 9 8; do
    printf -- '--- a/agent.py\n+++ b/agent.py\n@@ -%s,0 +%s @@\n+x\n' $((line - 1)) $line >change.diff
    scan --enable=all --diff change.diff
    expect_out_lines $((line == 8))
done

# While the rule is off, what was set aside for it is left alone.
scan --enable=all --write-baseline known
scan --baseline known --prune-baseline
printf '[rules]\nunbounded-agent-loop = warning\n' | write .retrystorm.ini
scan
expect_status 1
scan --baseline known
expect_status 0
expect_out

edit agent.py '4s/$/  # retrystorm: ignore[unbounded-agent-loop]/'
scan --unused-ignores
expect_out
scan --unused-ignores --no-config
expect_out

finish
