import random
import time

import litellm

BACKOFF_SECONDS = 2


def fixed_wait_with_the_name(messages):
    for _ in range(3):
        try:
            return litellm.completion(model="gpt-4o", messages=messages)  # expect: info "up to 3 attempts"
        except Exception:
            time.sleep(BACKOFF_SECONDS)


def never_slept(messages):
    for attempt in range(3):
        try:
            return litellm.completion(model="gpt-4o", messages=messages)  # expect: info "up to 3 attempts"
        except Exception:
            delay = 2**attempt
            print(f"next try in {delay}s")


def sleeps_after_success(messages):
    for _ in range(3):
        try:
            reply = litellm.completion(model="gpt-4o", messages=messages)  # expect: info "up to 3 attempts"
            time.sleep(random.random())
            return reply
        except Exception:
            continue


def growing_timeout(messages):
    for attempt in range(3):
        try:
            return litellm.completion(model="gpt-4o", messages=messages, timeout=10 * 2**attempt)  # expect: info "up to 3 attempts"
        except litellm.Timeout:
            pass


def constant_product(messages):
    for _ in range(3):
        try:
            return litellm.completion(model="gpt-4o", messages=messages)  # expect: info "up to 3 attempts"
        except Exception:
            time.sleep(2 * 60)


def only_promised(messages):
    """Retries with exponential backoff and jitter, up to max_retries."""
    while True:
        try:
            return litellm.completion(model="gpt-4o", messages=messages)  # expect: warning "no cap and no backoff"
        except Exception:
            # time.sleep(2 ** attempt)
            print("backing off, see Retry-After")
