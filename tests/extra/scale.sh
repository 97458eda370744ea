#!/bin/sh
# usage: [PERCENT=100] tests/extra/scale.sh [CASE...]
# Extreme inputs, each with a retry that must still be found. The limits on time and memory are far
# above what linear work needs. PERCENT scales the inputs, to measure how the cost grows.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

percent=${PERCENT:-100}
call='client.chat.completions.create(model="m", messages=text)'

scaled() {
    echo $(($1 * percent / 100))
}

# repeat COUNT TEXT: TEXT has awk's escapes. In it, @ is the round from 0, and ^ the one after.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN {
        pieces = split(text, piece, /[@^]/)
        marks = text
        gsub(/[^@^]/, "", marks)
        for (n = 0; n < count; n++) {
            for (i = 1; i < pieces; i++) printf "%s%d", piece[i], n + (substr(marks, i, 1) == "^")
            printf "%s", piece[pieces]
        }
    }'
}

# Saves each `>>> PATH` line's following lines at PATH.
split_files() {
    awk '/^>>> / { close(path); path = $2; next } { print >path }'
}

# The loop of `endless` around another call, in the form that `repeat` takes.
loop_around() {
    printf '    while True:\\n        try:\\n            %s\\n            break\\n' "$1"
    printf '        except Exception:\\n            time.sleep(1)\\n'
}

storm() {
    preamble && endless ask
}

# Two threads, since each reserves address space.
bounded_scan() {
    run sh -c 'ulimit -v 8000000 && exec timeout 120 "$@"' sh "$RETRYSTORM" -j2 "$@"
}

# expect_warnings COUNT [OPTION...]: nothing is given up, either.
expect_warnings() {
    wanted=$1
    shift
    bounded_scan "$@"
    expect_status 1
    expect_out_lines "$wanted"
    expect_out_lacks ': info: '
    expect_err_lacks 'skipped'
}

case_long_string() {
    { storm && printf 'prompt = "' && repeat "$(scaled 1000000)" 'some words' && echo '"'; } >a.py
    expect_warnings 1
}

case_long_line_of_code() {
    { storm && repeat "$(scaled 500000)" 'v@ = f(w, 1); ' && echo pass; } >a.py
    expect_warnings 1
}

case_long_expression() {
    { storm && printf '            text = text' && repeat "$(scaled 1000000)" ' + v@'; } >a.py
    expect_warnings 1
}

case_long_method_chain() {
    { storm && printf '            text = text' && repeat "$(scaled 100000)" '.strip()'; } >a.py
    expect_warnings 1
}

case_brackets_past_limit() {
    storm >a.py
    { storm && repeat "$(scaled 100000)" '(' && repeat "$(scaled 100000)" ')'; } >b.py
    bounded_scan
    expect_status 1
    expect_at a.py:7
    expect_err_has 'b.py: skipped: nested more than 500 levels deep'
}

case_brackets_within_limit() {
    nest=$(repeat 400 'f(' && printf text && repeat 400 ')')
    { storm && repeat "$(scaled 250)" "            text = $nest\n"; } >a.py
    expect_warnings 1
}

case_loops_all_paid() {
    { preamble && echo 'def ask(text):'; } >a.py
    repeat "$(scaled 50000)" "$(loop_around "$call")" >>a.py
    expect_warnings "$(scaled 50000)"
}

case_loops_one_paid() {
    { storm && repeat "$(scaled 50000)" "$(loop_around 'save(text)')"; } >a.py
    expect_warnings 1
}

case_functions_all_paid() {
    { preamble && repeat "$(scaled 50000)" "def ask@(text):\n$(loop_around "$call")"; } >a.py
    expect_warnings "$(scaled 50000)"
}

case_branches() {
    branch='            if text.kind == @:\n                v@ += 1\n'
    { storm && repeat "$(scaled 5000)" "$branch"; } >a.py
    expect_warnings 1
}

case_branches_that_leave() {
    branch='            if text.flag@:\n                return None\n'
    { storm && repeat "$(scaled 5000)" "$branch"; } >a.py
    expect_warnings 1
}

case_branches_all_paid() {
    {
        preamble
        printf 'def ask(text):\n  while True:\n    try:\n'
        repeat "$(scaled 5000)" "      if text.kind == @:\n        return $call\n"
        printf '      return None\n    except Exception:\n      pass\n'
    } >a.py
    expect_warnings 1
}

case_self_calls_past_limit() {
    {
        storm
        printf 'def again(text):\n  try:\n    return %s\n  except Exception:\n    run(\n' "$call"
        repeat "$(scaled 20000)" '      lambda: again(text),\n'
        echo '    )'
    } >a.py
    bounded_scan
    expect_status 1
    expect_out_lines 1
    expect_err_has 'a.py: '
}

# chain COUNT LAST-STATEMENT: a retry of f0, which calls f1, and so on.
chain() {
    preamble
    repeat 1 "def ask(text):\n$(loop_around 'f0(text)')"
    repeat "$1" 'def f@(text):\n    return f^(text)\n'
    printf 'def f%d(text):\n    text = %s\n    %s\n' "$1" "$call" "$2"
}

case_chain() {
    chain "$(scaled 10000)" 'return text' >a.py
    expect_warnings 1
}

case_cycle() {
    chain "$(scaled 10000)" 'return f0(text.rest)' >a.py
    expect_warnings 1
}

# The same, with a file for each function.
chain_of_files() {
    repeat 1 "import time\nfrom m0 import f0\ndef ask(text):\n$(loop_around 'f0(text)')" >a.py
    repeat "$1" '>>> m@.py\nfrom m^ import f^\ndef f@(text):\n    return f^(text)\n' | split_files
    {
        preamble
        printf 'from m0 import f0\ndef f%d(text):\n    text = %s\n    %s\n' "$1" "$call" "$2"
    } >"m$1.py"
}

case_chain_of_files() {
    chain_of_files "$(scaled 10000)" 'return text'
    expect_warnings 1
}

case_cycle_of_files() {
    chain_of_files "$(scaled 10000)" 'return f0(text.rest)'
    expect_warnings 1
}

case_chain_of_retries() {
    count=$(scaled 2000)
    { preamble && echo 'from tenacity import retry'; } >a.py
    repeat "$count" 'retry\ndef f@(text):\n    return f^(text)\n' | sed 's/^retry/@&/' >>a.py
    printf 'def f%d(text):\n    return %s\n' "$count" "$call" >>a.py
    expect_warnings "$count"
}

case_retries_of_one_chain() {
    chain "$(scaled 10000)" 'return text' >a.py
    repeat "$(scaled 10000)" "def ask@(text):\n$(loop_around 'f0(text)')" >>a.py
    expect_warnings $(($(scaled 10000) + 1))
}

case_chain_of_bases() {
    count=$(scaled 10000)
    {
        storm
        printf 'class C0:\n    def draft(self, text):\n        return %s\n' "$call"
        repeat "$count" 'class C^(C@):\n    def m@(self, text):\n        return self.draft(text)\n'
    } >a.py
    expect_warnings 1
}

case_cycle_of_names() {
    count=$(scaled 10000)
    {
        storm
        printf '            time.sleep(v0)\nv%d = v0\n' "$count"
        repeat "$count" 'v@ = v^ + v^\n'
    } >a.py
    expect_warnings 1
}

case_self_calls_past_limit() {
    {
        preamble
        printf 'def ask(text):\n  try:\n    return %s\n  except Exception:\n' "$call"
        repeat "$(scaled 5000)" '    if text.kind == @:\n      return ask(text)\n'
    } >b.py
    storm >a.py
    bounded_scan
    expect_at a.py:7
    expect_err_has 'b.py: skipped: a loop or function with too many paths'
}

case_handlers() {
    { storm && repeat "$(scaled 5000)" '        except Error@:\n            continue\n'; } >a.py
    expect_warnings 1
}

# nested COUNT OPENING CLOSING: a paid call within so many of these, within a retry.
nested() {
    echo 'import OpenAI from "openai"; const client = new OpenAI(); async function ask(text) {'
    echo 'while (true) { try {'
    repeat "$1" "$2\n"
    echo 'await client.chat.completions.create(text);'
    repeat "$1" "$3\n"
    echo 'return; } catch {} } }'
}

case_nested_branches() {
    nested "$(scaled 200)" 'if (text.v@) {' '} else { save(text); }' >a.js
    expect_warnings 1
}

case_long_condition() {
    { storm && printf '            if text'; } >a.py
    { repeat "$(scaled 100000)" ' and not v@ or w@' && echo ': return'; } >>a.py
    expect_warnings 1
}

case_long_else_chain() {
    nested "$(scaled 20000)" 'if (text.v@) save(text); else' '' >a.js
    expect_warnings 1
}

case_nested_retries() {
    handler='catch (e) { if (e.v@) throw e; }'
    nested "$(scaled 100)" 'while (true) { try {' "break; } $handler }" >a.js
    bounded_scan
    expect_status 1
    expect_out_has "(loop at line $(($(scaled 100) + 2)))"
}

case_nested_cleanups() {
    nested "$(scaled 200)" 'try { save(text); } finally {' '}' >a.js
    expect_warnings 1
}

case_nested_lambdas() {
    nested "$(scaled 100)" 'await trace(async () => {' '});' >a.js
    expect_warnings 1
}

case_functions_of_one_name() {
    {
        preamble
        repeat "$(scaled 5000)" "def draft(text):\n    return $call\n"
        repeat "$(scaled 5000)" "def ask@(text):\n$(loop_around 'draft(text)')"
    } >a.py
    expect_warnings "$(scaled 5000)"
}

case_methods_of_one_name() {
    class="class C@:\n    def draft_reply(self, text):\n        return $call\n"
    user="def ask(writer, text):\n$(loop_around 'writer.draft_reply(text)')"
    repeat "$(scaled 5000)" ">>> m@.py\n$(preamble | sed 's/$/\\n/' | tr -d '\n')$class$user" |
        split_files
    expect_warnings "$(scaled 5000)"
}

case_catastrophic_regex() {
    printf '[call slow]\ncall = (a+)+[bc]\n' >slow.ini
    storm >a.py
    { storm && repeat "$(scaled 10000)" "$(repeat 60 a)_b@(text)\n"; } >b.py
    bounded_scan --patterns slow.ini
    expect_status 1
    expect_out_has a.py:7:
    expect_err_has 'b.py: skipped: '
    expect_err_has 'slow.ini:2'
}

case_hostile_glob() {
    { repeat 200 '*a' && echo '*b*' && repeat 100 '**/a/' && echo b; } >.gitignore
    folder=$(repeat 200 a/)
    mkdir -p "$folder"
    repeat "$(scaled 1000)" ">>> $folder$(repeat 230 a)@.py\npass\n" | split_files
    storm >"$folder/a.py"
    expect_warnings 1
}

case_wide_folder() {
    repeat "$(scaled 100000)" '>>> m@.py\ndef f(): pass\n' | split_files
    storm >a.py
    expect_warnings 1
}

# Made from the inside out, since no command takes the whole path.
case_deep_path() {
    storm | write deep/a.py
    folders=$(repeat 10 "$(repeat 200 a)/")
    for _ in $(seq "$(scaled 10)"); do
        mkdir -p "outer/$folders" && mv deep "outer/$folders" && mv outer deep
    done
    expect_warnings 1
}

# 1 MiB is an eighth of the stack that each thread is given, whatever the C library's default.
case_stack() {
    nested 490 '{' '}' >a.js
    nested 240 'try {' '} finally { save(text); }' >b.js
    run sh -c 'ulimit -s 1024 && exec "$@"' sh "$RETRYSTORM" -j1
    expect_at a.js:493 b.js:243
    expect_warnings 2
}

# shellcheck disable=SC2046
[ $# -gt 0 ] || set -- $(sed -n 's/^case_\(.*\)() {$/\1/p' "$ROOT/tests/extra/scale.sh")
for name; do
    mkdir "$SCRATCH/$name" && cd "$SCRATCH/$name" || exit 2
    before=$failed
    "case_$name"
    [ "$failed" -eq "$before" ] || echo "  in the case $name"
    rm -rf "${SCRATCH:?}/$name"
done
finish
