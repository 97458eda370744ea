import tenacity
from openai import OpenAI
from tenacity import (
    Retrying,
    retry,
    stop_after_attempt,
    stop_after_delay,
    stop_never,
    wait_exponential,
    wait_fixed,
    wait_random_exponential,
)

client = OpenAI()
LIMIT = 6


@retry
def bare(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"


@retry(wait=wait_exponential(min=1, max=60))
def ceiling_is_no_stop(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "with no cap ("


@retry(stop=stop_never, wait=wait_fixed(2))
def never_stops(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"


@tenacity.retry(stop=tenacity.stop_after_attempt(3))
def qualified(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)  # expect: info "up to 3 attempts"


@retry(stop=stop_after_attempt(LIMIT), wait=wait_fixed(2))
def fixed_wait(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)  # expect: info "up to 6 attempts"


@retry(
    wait=wait_random_exponential(max=60),
    stop=stop_after_delay(120) | stop_after_attempt(LIMIT),
)
def sound(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)  # expect: sound


def iterator(prompt):
    for attempt in Retrying(wait=wait_fixed(1)):
        with attempt:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"


def iterator_with_a_stop(prompt):
    for attempt in Retrying(stop=stop_after_attempt(4)):
        with attempt:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info "up to 4 attempts"


@retry
def free_call():
    return client.models.list()


@retry
def error_never_escapes(prompt):
    try:
        return client.responses.create(model="gpt-4o", input=prompt)
    except Exception:
        return None
