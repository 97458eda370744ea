#!/bin/sh
# In each language family, a thousand unrelated files with the names of a service's own code change
# none of its findings, and are not lexed; whether they lie in its project or in a neighbour.
. "$(dirname "$0")/../lib.sh"

COPIES=1000

# crowd PATH: makes the copies of standard input. In it and in PATH, NUMBER is each one's number.
crowd() {
    mkdir -p "${1%%/unit*}"
    case $1 in */unitNUMBER/*) seq "$COPIES" | sed "s|^|${1%%/unit*}/unit|" | xargs mkdir -p ;; esac
    awk -v copies="$COPIES" -v path="$1" '{ text = text $0 "\n" }
        END {
            for (n = 1; n <= copies; n++) {
                file = path; code = text
                gsub(/NUMBER/, n, file); gsub(/NUMBER/, n, code)
                printf "%s", code >file; close(file)
            }
        }'
}

lexed() {
    sed -n 's/.* \([0-9]*\) lexed$/\1/p' "$ERR"
}

# holds MANIFEST RETRY-FILE:LINE CROWD-PATH, with the service written and a namesake as input.
holds() {
    cat >namesake
    mkdir -p .git neighbour
    [ -e "service/$1" ] || echo >"service/$1"
    sed 's/service/neighbour/' "service/$1" >"neighbour/$1"
    scan --all --stats
    expect_at "service/$2"
    cp "$OUT" alone && before=$(lexed)
    crowd "service/$3" <namesake
    crowd "neighbour/$3" <namesake
    scan --all --stats
    check "$1: the same findings in a crowd" cmp -s alone "$OUT"
    check "$1: $before files are lexed, not $(lexed)" [ "$(lexed)" -eq "$before" ]
    scan --all "service/${2%:*}"
    check "$1: the same findings when named" cmp -s alone "$OUT"
    rm -r service neighbour
}

write service/app/llm.py <<'EOF'
from openai import OpenAI
class Client:
    def run(self, text):
        return OpenAI().responses.create(input=text)
def invoke(text):
    return Client().run(text)
EOF
write service/app/job.py <<'EOF'
from app.llm import invoke
def work(text):
    while True:
        try:
            return invoke(text)
        except Exception:
            pass
EOF
holds pyproject.toml app/job.py:5 app/unitNUMBER.py <<'EOF'
class Client:
    def run(self, text):
        return text
def invoke(task):
    while True:
        try:
            return Client().run(task.run())
        except Exception:
            pass
EOF

echo '{"name": "service"}' | write service/package.json
write service/src/llm.ts <<'EOF'
import OpenAI from "openai";
export class Client {
  run(input: string) { return new OpenAI().responses.create({ input }); }
}
export function invoke(input: string) { return new Client().run(input); }
EOF
write service/src/job.ts <<'EOF'
import { invoke } from "./llm";
export async function work(input: string) {
  while (true) {
    try { return await invoke(input); } catch (error) {}
  }
}
EOF
holds package.json src/job.ts:4 src/unitNUMBER.ts <<'EOF'
export class Client { run(input) { return input; } }
export async function invoke(task) {
  while (true) { try { return await new Client().run(task.run()); } catch (error) {} }
}
EOF

echo 'module example.com/service' | write service/go.mod
write service/llm/llm.go <<'EOF'
package llm
import "github.com/openai/openai-go"
type Client struct{}
func (c *Client) Run(ctx context.Context) (any, error) {
	api := openai.NewClient()
	return api.Responses.New(ctx, params)
}
EOF
write service/job.go <<'EOF'
package main
import "example.com/service/llm"
func work(ctx context.Context, client *llm.Client) any {
	for {
		answer, err := client.Run(ctx)
		if err == nil {
			return answer
		}
	}
}
EOF
holds go.mod job.go:5 pkg/unitNUMBER/unit.go <<'EOF'
package unitNUMBER
type Client struct{}
func (c *Client) Run(ctx context.Context) (any, error) { return nil, nil }
func Invoke(client *Client) { for { if _, err := client.Run(nil); err == nil { return } } }
EOF

write service/src/Client.java <<'EOF'
package com.shop.model;
import com.openai.client.okhttp.OpenAIOkHttpClient;
public class Client implements Runnable {
    public void run() { OpenAIOkHttpClient.fromEnv().responses().create(params); }
}
EOF
write service/src/Job.java <<'EOF'
package com.shop.jobs;
import com.shop.model.Client;
class Job {
    void work(Client client) {
        while (true) {
            try { client.run(); return; } catch (Exception e) { }
        }
    }
}
EOF
holds pom.xml src/Job.java:6 src/unitNUMBER/Client.java <<'EOF'
package com.shop.unitNUMBER;
public class Client implements Runnable {
    public void run() { }
    void invoke(Client client) { while (true) { try { client.run(); return; } catch (Exception e) { } } }
}
EOF

write service/Client.cs <<'EOF'
using OpenAI.Chat;
namespace Shop.Model;
public class Client {
    public string Run(string text) => new ChatClient("gpt-4o", key).CompleteChat(text);
}
EOF
write service/Job.cs <<'EOF'
using Shop.Model;
namespace Shop.Jobs;
class Job {
    string Work(Client client) {
        while (true) {
            try { return client.Run("a"); } catch (Exception) { }
        }
    }
}
EOF
holds App.csproj Job.cs:6 src/unitNUMBER.cs <<'EOF'
namespace Shop.UnitNUMBER;
public class Client {
    public string Run(string text) => text;
    string Invoke(Client client) { while (true) { try { return client.Run("a"); } catch (Exception) { } } }
}
EOF

write service/lib/client.rb <<'EOF'
module Writer
  class Client
    def run(text)
      OpenAI::Client.new.responses.create(input: text)
    end
  end
end
EOF
write service/lib/job.rb <<'EOF'
class Job
  def work(text)
    Writer::Client.new.run(text)
  rescue StandardError
    retry
  end
end
EOF
holds Gemfile lib/job.rb:3 lib/unitNUMBER.rb <<'EOF'
module UnitNUMBER
  class Client
    def run(text) = text
    def invoke(text)
      Client.new.run(text)
    rescue StandardError
      retry
    end
  end
end
EOF

printf '[package]\nname = "service"\n' | write service/Cargo.toml
write service/src/llm.rs <<'EOF'
use async_openai::Client;
pub async fn run(request: Request) -> Result<Answer> {
    Client::new().chat().create(request).await
}
EOF
write service/src/main.rs <<'EOF'
mod llm;
async fn work(request: Request) -> Answer {
    loop {
        match llm::run(request.clone()).await {
            Ok(answer) => return answer,
            Err(_) => continue,
        }
    }
}
EOF
holds Cargo.toml src/main.rs:4 src/unitNUMBER.rs <<'EOF'
pub struct Client;
impl Client { pub fn run(&self) -> Result<()> { Ok(()) } }
pub fn run() -> Result<()> { Client.run() }
pub fn invoke() { loop { if run().is_ok() { return; } } }
EOF

write service/src/Client.php <<'EOF'
<?php
namespace Shop\Model;
use OpenAI;
class Client {
    public function run($text) { return OpenAI::client($key)->chat()->create(['messages' => $text]); }
}
EOF
write service/src/Job.php <<'EOF'
<?php
namespace Shop\Jobs;
use Shop\Model\Client;
function work(Client $client) {
    while (true) {
        try { return $client->run('a'); } catch (\Exception $e) { }
    }
}
EOF
holds composer.json src/Job.php:6 src/unitNUMBER.php <<'EOF'
<?php
namespace Shop\UnitNUMBER;
class Client { public function run($text) { return $text; } }
function invoke(Client $client) { while (true) { try { return $client->run('a'); } catch (\Exception $e) { } } }
EOF

finish
