import random
import time

from openai import OpenAI, OpenAIError

client = OpenAI()


def neither(messages):
    while True:
        try:
            return client.chat.completions.create(model="gpt-4o", messages=messages)  # expect: warning "no cap and no backoff"
        except OpenAIError as error:
            print("trying again:", error)


def only_a_wait(messages):
    pause = 1
    while True:
        try:
            return client.chat.completions.create(model="gpt-4o", messages=messages)  # expect: warning "with no cap ("
        except OpenAIError:
            time.sleep(pause)
            pause *= 2


def only_a_limit(messages):
    for _ in range(5):
        try:
            return client.chat.completions.create(model="gpt-4o", messages=messages)  # expect: info "up to 5 attempts"
        except OpenAIError:
            continue
    raise RuntimeError("no answer")


def both(messages):
    for n in range(5):
        try:
            return client.chat.completions.create(model="gpt-4o", messages=messages)  # expect: sound
        except OpenAIError:
            time.sleep(2**n + random.random())
    raise RuntimeError("no answer")


def once(messages):
    try:
        return client.chat.completions.create(model="gpt-4o", messages=messages)
    except OpenAIError:
        return None
