import time

from openai import APIError, OpenAI

client = OpenAI()


def doubling(times):
    value = 1
    for _ in range(times):
        yield value
        value *= 2


def level():
    while True:
        yield 2


def title(text):
    for seconds in doubling(5):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except APIError:
            time.sleep(seconds)


def summary(text):
    for seconds in level():
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError:
            time.sleep(seconds)
