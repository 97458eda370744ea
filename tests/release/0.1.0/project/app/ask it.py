import time
from openai import OpenAI

client = OpenAI()


def ask(messages):
    while True:
        try:
            return client.chat.completions.create(model="m", messages=messages)
        except Exception:
            time.sleep(1)


def ask_again(messages):
    while True:
        try:
            return client.chat.completions.create(model="m", messages=messages)
        except Exception:
            time.sleep(1)


def accepted(messages):
    while True:  # retrystorm: ignore[retry-storm] the job is killed
        try:
            return client.responses.create(model="m", input=messages)
        except Exception:
            time.sleep(1)
