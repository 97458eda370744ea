#!/bin/sh
# Ignore comments, and --unused-ignores.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

# with_comment LINE COMMENT: scans an endless loop (lines 5 to 9, call on 7) with that comment.
with_comment() {
    { preamble && endless ask; } | sed "$1s/\$/  # $2/" >a.py
    shift 2
    scan "$@" a.py
}

for line in 4 5 6 7; do
    with_comment $line 'retrystorm: ignore' --unused-ignores
    expect_status 0
    expect_out
done
for line in 3 8; do
    with_comment $line 'retrystorm: ignore'
    expect_at a.py:7
done

for comment in 'retrystorm:ignore' 'retrystorm: ignore, the caller times out' \
    'retrystorm: ignore[retry-storm] why' 'retrystorm: ignore [retry-stacking, retry-storm]'; do
    with_comment 5 "$comment"
    expect_out
done
for comment in 'see retrystorm: ignore' 'retrystorm: ignored' 'retrystorm: ignore-all' \
    'retrystorm: ignore[retry-stacking]' 'retrystorm: ignore[]' 'retrystorm: ignore[storm]'; do
    with_comment 5 "$comment"
    expect_at a.py:7
done

with_comment 9 'retrystorm: ignore-file' --unused-ignores
expect_out
with_comment 9 'retrystorm: ignore-file[retry-stacking]'
expect_at a.py:7

{ preamble && endless ask '# retrystorm: ignore'; } >a.py
scan --unused-ignores a.py
expect_at a.py:7

with_comment 5 'retrystorm: ignore[storm]' --unused-ignores
expect_at a.py:5 a.py:7
expect_out_has 'no rule is named storm [unused-ignore]'

# A comment stays in use while its finding is hidden.
{ preamble && echo '# retrystorm: ignore-file' && hasty ask; } >a.py
scan --unused-ignores --severity warning a.py
expect_out

# A file that names no model is not otherwise lexed.
echo 'x = 1  # retrystorm: ignore' | write plain/b.py
scan plain
expect_status 0
scan --unused-ignores plain
expect_status 1
expect_out 'plain/b.py:1:10: warning: this ignore comment suppresses nothing [unused-ignore]'

write block.ts <<'EOF'
import OpenAI from "openai";
const client = new OpenAI();
export async function ask(request) {
  /**
   * retrystorm: ignore
   * The caller aborts after a minute.
   */
  while (true) {
    try {
      return await client.chat.completions.create(request);
    } catch {}
  }
}
EOF
scan --unused-ignores block.ts
expect_out
edit block.ts 's/retrystorm: //'
scan block.ts
expect_at block.ts:10

# In a notebook, lines are those of the file, not of the cell.
{
    echo '{"nbformat": 4, "cells": [{"cell_type": "code", "source": ['
    { preamble && endless ask && endless other; } |
        sed 's/"/\\"/g; 5s/$/  # retrystorm: ignore/; s/.*/  "&\\n",/'
    echo '  ""]}]}'
} >book.ipynb
scan --unused-ignores book.ipynb
expect_at book.ipynb:14

finish
