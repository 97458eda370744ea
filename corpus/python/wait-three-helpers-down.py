import time

from openai import OpenAI

client = OpenAI()


def nap(n):
    time.sleep(2**n)


def cool(n):
    nap(n)


def mid(n):
    cool(n)


def first(p):
    for attempt in range(5):
        try:
            return client.responses.create(model="m", input=p)  # expect: sound
        except Exception:
            mid(attempt)


def second(p):
    for attempt in range(5):
        try:
            return client.responses.create(model="m", input=p)  # expect: sound
        except Exception:
            cool(attempt)
