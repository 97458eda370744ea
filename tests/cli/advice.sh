#!/bin/sh
# Doing what --explain says turns a finding into a sound retry, which is still seen.
. "$(dirname "$0")/../lib.sh"

# apply FILE: makes the changes that the last run's `+` and `-` notes show.
apply() {
    OUT=$OUT awk '
        BEGIN {
            while ((getline note <ENVIRON["OUT"]) > 0) {
                if (!match(note, /:1: note: [-+] /)) continue
                split(note, place, ":")
                if (substr(note, RSTART + RLENGTH - 2, 1) == "-") dropped[place[2]] = 1
                else added[place[2]] = added[place[2]] substr(note, RSTART + RLENGTH) "\n"
            }
        }
        { printf "%s", added[NR] }
        !dropped[NR]' "$1" >"$1.new" && mv "$1.new" "$1"
}

# mend FILE SEVERITY ATTEMPTS: reads the file, which has one such finding, and mends it.
mend() {
    write "$1"
    scan --no-context --explain "$1"
    expect_out_has ": $2: "
    apply "$1"
    expect_sound "$1" "$3"
}

expect_sound() {
    scan --no-context --all "$1"
    expect_out_lines 1
    expect_out_has "with a cap and backoff, up to $2 attempts"
}

mend loop.py warning 4 <<'END'
from openai import AsyncOpenAI
client = AsyncOpenAI()
async def ask(text, attempt):
    while True:
        try:
            return await client.responses.create(input=text)
        except Exception:
            pass
END
check 'a name that is taken is avoided' grep -q '^    attempt2 = 0$' loop.py
check 'an async function awaits its wait' grep -q 'await asyncio.sleep' loop.py

mend counted.py info 6 <<'END'
from openai import OpenAI
def ask(text):
    for go in range(6):
        try:
            return OpenAI().responses.create(input=text)
        except Exception:
            pass
END
check "the loop's own counter is used" grep -q 'time.sleep(2\*\*go ' counted.py

mend recursion.ts warning 4 <<'END'
import OpenAI from "openai";
const client = new OpenAI();
async function ask(input: string): Promise<unknown> {
  try {
    return await client.responses.create({ input });
  } catch {
    return ask(input);
  }
}
END

mend loop.go warning 4 <<'END'
package ask

import "github.com/sashabaranov/go-openai"

func Ask(ctx context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	for {
		reply, err := client.CreateChatCompletion(ctx, request)
		if err == nil {
			return reply.ID
		}
	}
}
END

mend Recursion.java warning 4 <<'END'
import com.openai.client.OpenAIClient;

class Recursion {
    OpenAIClient client;

    void run() throws InterruptedException {
        ask(PARAMS, 0); // as the advice says that other callers must
    }

    Response ask(ResponseCreateParams params) throws InterruptedException {
        try {
            return client.responses().create(params);
        } catch (RuntimeException e) {
            return ask(params);
        }
    }
}
END

mend Loop.kt warning 4 <<'END'
import com.aallam.openai.client.OpenAI

suspend fun ask(client: OpenAI, request: ChatCompletionRequest): ChatCompletion {
    while (true) {
        try {
            return client.chatCompletion(request)
        } catch (e: Exception) {
            println(e)
        }
    }
}
END

mend Counted.cs info 5 <<'END'
using OpenAI.Chat;

class Counted {
    async Task<ChatCompletion> Ask(ChatClient client, string text) {
        for (var round = 1; round <= 5; round++) {
            try { return await client.CompleteChatAsync(text); }
            catch (Exception) { }
        }
        return null;
    }
}
END

mend rerun.rb warning 4 <<'END'
require "ruby_llm"

def answer(text)
  RubyLLM.chat.ask(text)
rescue StandardError
  retry
end
END

mend loop.rs warning 4 <<'END'
use async_openai::Client;

async fn ask(client: &Client, request: Request) -> Response {
    loop {
        if let Ok(reply) = client.chat().create(request.clone()).await {
            return reply;
        }
    }
}
END

mend recursion.php warning 4 <<'END'
<?php
use OpenAI\Client;

function ask(Client $client, array $body) {
    try {
        return $client->chat()->create($body);
    } catch (\Exception $e) {
        return ask($client, $body);
    }
}
END

# An agent's loop is given a limit, and does not become a retry.
write agent.py <<'END'
from openai import OpenAI
client = OpenAI()
def solve(messages):
    while True:
        calls = client.chat.completions.create(messages=messages).choices[0].message.tool_calls
        if not calls:
            return messages
        messages.extend(run_tools(calls))
END
scan --no-context --explain --enable=all agent.py
expect_out_has '[unbounded-agent-loop]'
apply agent.py
scan --no-context --all --enable=all agent.py
expect_out
edit agent.py '/step += 1/d'
scan --no-context --enable=all agent.py
expect_out_has '[unbounded-agent-loop]'

# advice SED-PATTERN: what its group matches in the last run's output.
advice() {
    sed -n "s/.*$1.*/\\1/p" "$OUT"
}

# A library is mended by its own options.
write library/client.py <<'END'
import os
from openai import OpenAI

def connect():
    key = os.environ["KEY"]
    return OpenAI(api_key=key)
END
write library/ask.py <<'END'
from tenacity import retry
from client import connect
client = connect()
@retry()
def ask(text):
    return client.responses.create(input=text)
END
scan --explain library
edit library/ask.py "s/@retry()/@retry($(advice 'cap it with \([^;]*\);'), $(advice 'back off with \([^;]*\);'))/"
expect_sound library 4

# Stacking ends where the client is built.
scan --explain --enable=retry-stacking library
expect_out_has 'library/client.py:6:5: note: the client is built here: give OpenAI max_retries=0'
edit library/client.py "6s/)/, $(advice 'give OpenAI \(.*\)'))/"
scan --all --enable=retry-stacking library
expect_out_lines 1
expect_out_has '4 requests at worst'

scan --enable=retry-permanent-error library
expect_out_has '[retry-permanent-error]'
edit library/ask.py -e 's/@retry(/&retry=retry_if_exception_type(RateLimitError), /'
scan --all --enable=all library
expect_out_lines 1
expect_out_has 'a cap and backoff'

write runner.py <<'END'
from anthropic import Anthropic
Anthropic().beta.messages.tool_runner(tools=tools)
END
scan --no-context --explain --enable=all runner.py
expect_out_has '[unbounded-agent-loop]'
edit runner.py "s/tools=tools/&, $(advice 'limit it with \(.*\)')/"
scan --no-context --enable=all runner.py
expect_out
scan --no-context --list-calls runner.py
expect_out_lines 1

# Each cut for a budget brings the worst case within it.
write costly.py <<'END'
import time
from openai import OpenAI
client = OpenAI()
for attempt in range(10):
    try:
        client.responses.create(input="hello")
        break
    except Exception:
        time.sleep(2 ** attempt)
END
cp costly.py fewer.py
scan --no-context --max-requests=20 costly.py
edit costly.py "s/OpenAI()/OpenAI($(advice '; set \([^ ]*\)'))/"
scan --no-context --all --max-requests=20 costly.py
expect_out_lines 1
expect_out_has '10 requests at worst'
scan --no-context --max-requests=7 fewer.py
edit fewer.py "s/range(10)/range($(advice 'fewer.py:4 to \([0-9]*\)'))/"
scan --no-context --all --max-requests=7 fewer.py
expect_out_lines 1
expect_out_has '6 requests at worst'

finish
