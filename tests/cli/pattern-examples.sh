#!/bin/sh
# The worked examples in config/ do what their comments say, and a bad pattern file stops the scan.
. "$(dirname "$0")/../lib.sh"

write call/app.py <<'EOF'
from acme.llm_gateway import Gateway
gateway = Gateway()
def ask(prompt):
    for attempt in range(4):
        try:
            return gateway.complete(prompt)
        except TimeoutError:
            continue
EOF
scan call
expect_out
scan --patterns "$ROOT/config/gateway-call.ini" --enable=retry-stacking call
expect_out_has 'no backoff, up to 4 attempts'
expect_out_has 'Acme gateway client = 12 requests'

write endpoint/app.ts <<'EOF'
const BASE = "https://llm.acme.example";
export const ask = (body) => fetch(`${BASE}/v2/ask`, { method: "POST", body });
export const ping = (body) => fetch(`${BASE}/health`, { method: "POST", body });
EOF
scan --patterns "$ROOT/config/gateway-endpoint.ini" --list-calls endpoint
expect_out_lines 1
expect_out_has 'endpoint/app.ts:2:'
expect_out_has '[acme-gateway]'

write decorator/app.py <<'EOF'
from acme.resilience import persist
@persist
def endless(client): return client.chat.completions.create(messages=turns)
@persist(times=5)
def level(client): return client.chat.completions.create(messages=turns)
@persist(times=5, exponential=True)
def sound(client): return client.chat.completions.create(messages=turns)
EOF
scan --patterns "$ROOT/config/retry-decorator.ini" decorator
expect_status 1
expect_out_lines 2
expect_out_has 'no cap and no backoff'
expect_out_has 'no backoff, up to 5 attempts'

printf '[call mine]\ncall = ask(\n' >bad.ini
scan --patterns bad.ini call
expect_status 2
expect_err_has 'bad.ini:2: bad regex'

finish
