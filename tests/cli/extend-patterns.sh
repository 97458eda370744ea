#!/bin/sh
# --show-pattern, and sections that extend another.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

mkdir empty
scan --show-pattern=Tenacity empty
expect_status 0
expect_out_has '[retry tenacity]'
expect_out_has 'cap = none'
scan --show-pattern=tenacious empty
expect_status 2
expect_err_has "no pattern is called 'tenacious'"
scan --show-pattern=tenacity --list-calls empty
expect_status 2

# Whatever is printed loads, and is printed the same again.
show_all() {
    while read -r name; do
        "$RETRYSTORM" --show-pattern="$name" "$@" empty
    done <names | grep -v -e '^#' -e '^$' | sort
}
scan --list-patterns empty
cut -f 2 "$OUT" | sort -u >names
while read -r name; do "$RETRYSTORM" --show-pattern="$name" empty; done <names >all.ini
scan --patterns all.ini --list-patterns empty
expect_status 0
expect_out_lacks patterns/
printf 'vercel-ai\nreplicate\ntenacity\npython\n' >names
show_all >built-in
show_all --patterns all.ini >reloaded
check "quotes are kept" grep -qF "literal = '\"ai\"'" built-in
check "printed patterns read back the same" cmp -s built-in reloaded

# A fork under another name, in a file with none of the original's literals.
write fork/app.py <<'EOF'
from acme_llm import Client
client = Client()
def ask(text):
    for attempt in range(4):
        try:
            return client.batches.create(input=text)
        except Exception:
            continue
EOF
write fork.ini <<'EOF'
[call acme]
extends = openai-python
receiver = \bacme_llm\.Client\(
EOF
scan fork
expect_out
scan --patterns fork.ini --enable=retry-stacking fork
expect_out_has '4 attempts × 3 in the OpenAI SDK = 12 requests; set max_retries=0'
scan --patterns fork.ini --show-pattern=acme empty
expect_out_has 'retries_option = '
expect_out_lacks extends

# The original stays in force, and can be extended after it is turned off.
{ preamble && endless job; } >job.py
scan --patterns fork.ini --list-calls job.py
expect_out_has '[openai-python]'
printf '[call openai-python]\nenabled = false\n' | cat - fork.ini >fork/.retrystorm.ini
scan --list-calls fork
expect_out_has '[acme]'

# Under the same name it replaces the original, and its clauses come first.
write budget.py <<'EOF'
from tenacity import retry, stop_never
@retry(stop=stop_never, before=spend_budget)
def paid_for(client): return client.chat.completions.create(messages=turns)
@retry(stop=stop_never)
def endless(client): return client.chat.completions.create(messages=turns)
EOF
printf '[retry tenacity]\nextends = tenacity\ndeadline = before=spend_budget\n' >same.ini
scan --patterns same.ini --severity=warning budget.py
expect_at budget.py:5
printf '[retry tenacity]\nextends = tenacity\nattempts = 2\n' >count.ini
scan --patterns count.ini empty
expect_status 0

printf '[call mine]\n\nextends = tenacity\n' >bad.ini
scan --patterns bad.ini empty
expect_status 2
expect_err_has 'bad.ini:3: there is no [call tenacity] to extend'
printf '[call mine]\nextends = groq-js\nextends = litellm\n' >bad.ini
scan --patterns bad.ini empty
expect_err_has "bad.ini:3: \`extends\` is given twice"

finish
