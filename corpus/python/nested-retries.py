import json
import time

import openai

client = openai.OpenAI()


def careful(prompt):
    for n in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=prompt).output_text  # expect: sound
        except openai.RateLimitError:
            time.sleep(2**n)
    raise RuntimeError("no answer")


def inner_policy_does_not_count(prompt):
    while True:
        try:
            return json.loads(careful(prompt))  # expect: warning "no cap and no backoff"
        except ValueError:
            continue


def batch_around_it(prompts):
    for prompt in prompts:
        try:
            yield careful(prompt)
        except RuntimeError:
            continue
