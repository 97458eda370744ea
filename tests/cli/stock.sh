#!/bin/sh
# Taking stock: --list-calls as JSON, and --summary.
. "$(dirname "$0")/../lib.sh"

mkdir .git
echo '[project]' | write search/pyproject.toml
write search/llm.py <<'END'
import os
from openai import OpenAI
MODEL = "gpt-4o"
client = OpenAI(max_retries=1)
def ask(text):
    for _ in range(3):
        try:
            return client.responses.create(model=MODEL, input=text)
        except Exception:
            pass
    raise RuntimeError("no answer")
def job(text):
    for _ in range(5):
        try:
            return ask(text)
        except Exception:
            pass
def embed(text):
    return client.embeddings.create(model=os.environ["EMBEDDER"], input=text)
END
echo '{}' | write web/package.json
write web/chat.ts <<'END'
import { generateText } from "ai";
import { openai } from "@ai-sdk/openai";
export async function chat(prompt: string) {
  while (true) {
    try {
      return await generateText({ model: openai("o3"), prompt });
    } catch {}
  }
}
END
write tool.py <<'END'
import os
from langchain_openai import ChatOpenAI
llm = ChatOpenAI(model=os.getenv("MODEL", "gpt-4o-mini"), max_retries=0)
llm.invoke("hello")
END

scan --list-calls --format=json
expect_status 0
expect_out_lines 4
expect_out_has '{"path":"search/llm.py","line":8,"column":20,"cell":null,"name":"client.responses.create","pattern":"openai-python","sdk":"OpenAI SDK","model":"gpt-4o","sdk_attempts":2,"worst_case":30,"worst_case_at_least":30,"retries":[{"path":"search/llm.py","line":6,"column":5,"cell":null,"kind":"loop","cap":"count","attempts":3,"wait":"none","worst_case":30,"worst_case_at_least":30},{"path":"search/llm.py","line":13,'
expect_out_has '"model":null,"sdk_attempts":2,"worst_case":2,"worst_case_at_least":2,"retries":[]}'
expect_out_has '"model":"gpt-4o-mini","sdk_attempts":1,'
expect_out_has '"model":"o3","sdk_attempts":3,"worst_case":null,'
scan --list-calls --format=sarif
expect_status 2

scan --summary=project
expect_status 1
expect_out 'project  paid calls  warnings  infos  blind spots  worst case' \
    'web               1         1      0            0   unlimited' \
    'search            2         0      2            0          30' \
    '.                 1         0      0            0           1'
scan --summary=project --format=json --max-requests=20 search
expect_status 1
expect_out '{"name":"search","paid_calls":2,"warnings":1,"infos":2,"blind_spots":0,"worst_case":30,"worst_case_at_least":30,"unlimited":false}'
scan --summary=project search
expect_status 0
scan --summary=project -l
expect_status 2

scan --summary=owner
expect_status 2
expect_out
expect_err_has 'needs a CODEOWNERS file'

# expect_rows NAME...
expect_rows() {
    scan --summary=owner
    sed -e 1d -e 's/ .*//' "$OUT" >rows
    check "the rows are: $*" holds_lines rows "$@"
}

printf '[Models] @models\n*.py\n[Web]\n/web @nobody\n/search/ @search\n' | write .gitlab/CODEOWNERS
expect_rows '(unowned)' @models @search
printf '/web @web\n' | write docs/CODEOWNERS
expect_rows '(unowned)'
printf '/web @web @all\n*.py @all\n/tool.py\n' | write .github/CODEOWNERS
expect_rows @all @web '(unowned)'
expect_out_has '@all                3         1      2            0   unlimited'

write hidden/app.py <<'END'
from openai import RateLimitError
from house import gateway
def ask(question):
    while True:
        try:
            return gateway.chat(question)
        except RateLimitError:
            continue
END
scan --summary=project --format=json hidden
expect_out_has '"paid_calls":0,"warnings":0,"infos":0,"blind_spots":1,'

finish
