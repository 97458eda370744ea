import time

from openai import APIError, OpenAI

client = OpenAI()


def both_must_hold(text):
    n, reply = 0, None
    while not (reply or n >= 3):
        try:
            reply = client.responses.create(model="gpt-4o", input=text)  # expect: info
        except APIError:
            n += 1
            time.sleep((1 << 3) * 0.25)
    return reply


def either_is_enough(text):
    n, reply = 0, None
    while not reply or n < 3:
        try:
            reply = client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError:
            n += 1
    return reply
