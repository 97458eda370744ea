import time

from company.resilience import next_delay
from openai import APIError, OpenAI

client = OpenAI()


def names_promise_both(prompt, policy):
    n = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: sound
        except APIError:
            n += 1
            if not policy.should_retry(n):
                raise
            time.sleep(next_delay(n))


def names_promise_nothing(prompt, metrics):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
        except APIError:
            metrics.increment("llm.errors")
