#!/bin/sh
# Ignore comments beside those of other tools, and the list of all that is suppressed.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

# commented COMMENT: a loop with that comment on its line.
commented() {
    preamble && endless ask | sed "s|while True:|&  $1|"
}

mkdir .git
for pragma in 'noqa: PLW0603' noqa 'type: ignore[misc]' 'nosec B311' 'pylint: disable=W0703' \
    'noqa  # pragma: no cover' NOSONAR; do
    commented "# $pragma  # retrystorm: ignore" >a.py
    scan --unused-ignores a.py
    expect_status 0
done
for prose in '# to accept it, write # retrystorm: ignore' '# noqa retrystorm: ignore' \
    '# Note: we had # retrystorm: ignore here' '# nobody may add # retrystorm: ignore' \
    '# usage: "# retrystorm: ignore"' '# TODO: add # retrystorm: ignore'; do
    commented "$prose" >a.py
    scan a.py
    expect_status 1
done
write b.js <<'EOF'
import OpenAI from "openai";
const client = new OpenAI();
export async function ask(messages) {
  // eslint-disable-next-line no-constant-condition // retrystorm: ignore -- the job is killed
  while (true) {
    try {
      return await client.chat.completions.create({ model: "m", messages });
    } catch (error) {}
  }
}
EOF
scan b.js
expect_status 0

commented '# retrystorm: ignore[retry-storm]' >a.py
{ preamble && endless old; } >c.py
scan --write-baseline known
{ preamble && endless new; } >d.py
scan --list-suppressed --baseline known
expect_status 0
expect_at a.py:7 b.js:7 c.py:7
expect_out_has '; ignored at line 5, with no reason [retry-storm]'
expect_out_has '; ignored at line 4: the job is killed [retry-storm]'
expect_out_has '; in the baseline known [retry-storm]'
scan --list-suppressed --baseline known --format json
expect_out_lines 3
expect_out_has '"suppression":{"kind":"comment","path":"b.js","line":4,"reason":"the job is killed"}'
expect_out_has '"suppression":{"kind":"baseline","path":"known","line":null,"reason":null}'
scan --format json d.py
expect_out_has '"suppression":null'

finish
