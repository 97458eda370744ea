import time

from openai import OpenAI, RateLimitError

client = OpenAI()


def one_too_many(messages):
    for attempt in range(7):
        try:
            return client.chat.completions.create(model="m", messages=messages)  # expect: sound expect: budget "= 21 requests"
        except RateLimitError:
            time.sleep(2**attempt)


def just_within(messages):
    for attempt in range(6):
        try:
            return client.chat.completions.create(model="m", messages=messages)  # expect: sound
        except RateLimitError:
            time.sleep(2**attempt)
