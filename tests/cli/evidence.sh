#!/bin/sh
# The two evidence modes: where they agree, and where each goes its own way.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

# Without their comments, whose words would count as evidence in a file.
for example in endless-loop endless-loop-fixed; do
    sed 's| // .*||' "$ROOT/corpus/js/$example.ts" >"$example.ts"
done
{ preamble && hasty ask; } >hasty.py
for mode in path file; do
    scan --evidence=$mode endless-loop.ts
    expect_status 1
    expect_at endless-loop.ts:8
    expect_out_has 'warning: api.chat.completions.create is retried with no cap and no backoff'
    scan --evidence=$mode endless-loop-fixed.ts
    expect_status 0
    expect_out
    scan --evidence=$mode --all endless-loop-fixed.ts
    expect_out_has 'endless-loop-fixed.ts:9:27: note: '
    scan --evidence=$mode hasty.py
    expect_status 0
    expect_out_has 'hasty.py:7:20: info: '
done

# Keywords that do not govern the retry.
{ cat endless-loop.ts && echo 'const max_attempts = 3;'; } >capped.ts
{ cat capped.ts && echo '// with jitter'; } >both.ts
scan capped.ts both.ts
expect_at both.ts:8 capped.ts:8
expect_out_lacks ': info: '
scan --evidence=file capped.ts both.ts
expect_at capped.ts:8
expect_out_has ': info: '

# Neither a paid call nor a keyword in another file counts.
mkdir -p shop/.git && cd shop || exit 2
write pacing.py <<'EOF'
import random, time
def pause(n):
    time.sleep(2 ** n + random.random())  # exponential backoff
EOF
{ preamble && hasty ask && echo 'from pacing import pause'; } |
    sed 's/time.sleep(1)/pause(attempt)/' >paced.py
{ preamble && echo 'def ask(**request): return client.chat.completions.create(**request)'; } >llm.py
{ echo 'from llm import ask' && endless job | sed 's/client.chat.completions.create/ask/'; } >job.py
scan
expect_at job.py:5
scan --evidence=file
expect_at paced.py:7

finish
