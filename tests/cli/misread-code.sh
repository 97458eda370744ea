#!/bin/sh
# What cannot be read as it stands is read rightly, or named.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

# cell: standard input as a code cell.
cell() {
    printf '{"cell_type": "code", "source": "%s"}' "$(sed 's/"/\\"/g; s/$/\\n/' | tr -d '\n')"
}

# notebook LANGUAGE CELLS
notebook() {
    printf '{"cells": [%s], "metadata": {"kernelspec": {"language": "%s"}}}\n' "$2" "$1" >a.ipynb
    scan a.ipynb
}

storm() {
    preamble && endless ask
}

mkdir .git
for kernel in pyspark ipython; do
    notebook $kernel "$(storm | cell)"
    expect_status 1
done
notebook python "$({ echo '%%writefile -a jobs/ask.py' && storm; } | cell)"
expect_status 1
notebook python "$({ echo '%%writefile notes.txt' && storm; } | cell)"
expect_status 0
for broken in 'x = """open' 'x = "open' 'print(f(1,'; do
    notebook python "$(echo "$broken" | cell), $(storm | cell)"
    expect_out_has 'cell 2'
done
notebook typescript "$(printf 'const open = \140text\n' | cell), $(
    cell <<'EOF'
import OpenAI from "npm:openai";
const client: OpenAI = new OpenAI();
while (true) {
  try {
    await client.chat.completions.create({ model: "m", messages });
    break;
  } catch {}
}
EOF
)"
expect_out_has 'cell 2'
rm a.ipynb

for encoding in UTF-16LE UTF-16BE UTF-32LE UTF-32BE UTF-32; do
    storm | iconv -t $encoding >wide.py
    scan wide.py
    expect_status 2
    expect_err_has 'wide.py: not scanned: it has NUL bytes throughout, as UTF-32 has'
    scan
    expect_status 0
    expect_err_has 'wide.py: not scanned'
done
rm wide.py

{ storm && echo 'text = """open' && endless hidden; } >a.py
printf 'import OpenAI from "openai";\n\n/* open\nnew OpenAI();\n' >b.ts
printf 'require "openai"\ntext = <<~END\n  OpenAI::Client.new\n' >c.rb
scan
expect_at a.py:7
expect_err_has 'a.py: skipped: all after line 10, where a string or comment opens and never closes'
expect_err_has 'b.ts: skipped: all after line 3,'
expect_err_has 'c.rb: skipped: all after line 2,'
rm a.py b.ts c.rb

# One file does not fit while it is parsed, and one not even while it is read. A build with a
# sanitizer cannot start under such a limit.
limited() {
    run sh -c 'ulimit -v 100000 && exec "$@"' sh "$RETRYSTORM" "$@"
}
limited --version
if [ "$status" -eq 0 ]; then
    storm | tee a.py >z.py
    { storm && yes 'f(a)' | head -n 2000000; } >large.py
    yes '# nothing to see here, in a line of forty' | head -n 2500000 >larger.py
    limited
    expect_status 2
    expect_at a.py:7 z.py:7
    expect_err_has 'large.py: not scanned: out of memory'
    expect_err_has 'larger.py: not scanned: out of memory'
fi

finish
