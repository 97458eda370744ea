import functools
import time

from openai import OpenAI

client = OpenAI()


def insist(action, times=3, pause=0):
    for n in range(times):
        try:
            return action()
        except Exception:
            if n == times - 1:
                raise
            time.sleep(pause)


def until_it_works(action, *args, **kwargs):
    while True:
        try:
            return action(*args, **kwargs)
        except Exception:
            time.sleep(1)


def patiently(action, limit=5):
    n = 0
    while True:
        try:
            return action()
        except Exception:
            n += 1
            if limit is not None and n >= limit:
                raise
            time.sleep(2**n)


def timed(action):
    started = time.time()
    try:
        return action()
    finally:
        print(time.time() - started)


def ask(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)


def with_defaults(prompt):
    return insist(lambda: ask(prompt))  # expect: info "up to 3 attempts"


def with_arguments(prompt):
    return insist(functools.partial(ask, prompt), times=7, pause=2)  # expect: info "up to 7 attempts"


def by_reference(prompt):
    return until_it_works(ask, prompt)  # expect: warning "no cap and no backoff"


def sdk_method_by_reference(prompt):
    return until_it_works(client.responses.create, model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"


def nested_function(prompt):
    def send():
        return client.responses.create(model="gpt-4o", input=prompt)

    return patiently(send)  # expect: sound


def limit_turned_off(prompt):
    return patiently(lambda: ask(prompt), limit=None)  # expect: warning "with no cap ("


def nothing_paid(path):
    return until_it_works(open, path)


def no_retry(prompt):
    return timed(lambda: ask(prompt))
