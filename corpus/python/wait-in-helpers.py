import time

from openai import APIError, OpenAI

client = OpenAI()


def idle(seconds):
    time.sleep(seconds)


def settle(level):
    idle(min(30, 2**level))


def recover(error, level):
    print(error)
    settle(level)


def title(text):
    for n in range(5):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except APIError as error:
            recover(error, n)


def summary(text):
    for _ in range(5):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info "up to 5 attempts"
        except APIError as error:
            recover(error, 2)
