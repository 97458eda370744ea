import logging
import time

import openai

log = logging.getLogger(__name__)
client = openai.OpenAI()
MAX_RETRIES = 5


def rewound(prompt):
    attempt = 0
    while attempt < MAX_RETRIES:
        attempt += 1
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
        except openai.RateLimitError:
            attempt -= 1
            time.sleep(10)


def reset_each_round(prompt):
    while True:
        failures = 0
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
        except openai.APIError:
            failures += 1
            if failures > MAX_RETRIES:
                raise


def note_failure(count):
    count += 1
    log.warning("failure %d", count)


def passed_by_value(prompt):
    count = 0
    while count < MAX_RETRIES:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
        except openai.APIError:
            note_failure(count)


def only_logged(prompt):
    attempt = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
        except openai.APIError:
            attempt += 1
            log.warning("attempt %d of %d failed", attempt, MAX_RETRIES)


def one_handler_skips_it(prompt):
    attempt = 0
    while attempt < MAX_RETRIES:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
        except openai.RateLimitError:
            time.sleep(20)
            continue
        except openai.APIError:
            log.exception("request failed")
        attempt += 1


def every_handler_counts(prompt):
    attempt = 0
    while attempt < MAX_RETRIES:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info "up to 5 attempts"
        except openai.RateLimitError:
            time.sleep(20)
        except openai.APIError:
            log.exception("request failed")
        attempt += 1


def limit_does_not_leave(prompt):
    attempt = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
        except openai.APIError:
            attempt += 1
            if attempt >= MAX_RETRIES:
                log.error("still failing")


def ceiling_on_the_wait(prompt, max_delay=60):
    delay = 1
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "with no cap ("
        except openai.APIError:
            time.sleep(delay)
            delay = min(delay * 2, max_delay)


def limit_on_tokens(messages, max_tokens=200):
    while True:
        try:
            return client.chat.completions.create(model="gpt-4o", messages=messages, max_tokens=max_tokens)  # expect: warning "no cap and no backoff"
        except openai.APIError:
            time.sleep(1)


def unrelated_range(prompts):
    answers = []
    for i in range(len(prompts)):
        while True:
            try:
                answers.append(client.responses.create(model="gpt-4o", input=prompts[i]))  # expect: warning "no cap and no backoff"
                break
            except openai.APIError:
                time.sleep(3)
    return answers


def for_ever_by_default(prompt, max_attempts=None):
    attempt = 0
    while max_attempts is None or attempt < max_attempts:
        attempt += 1
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
        except openai.APIError:
            time.sleep(1)
