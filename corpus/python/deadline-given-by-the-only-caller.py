import time

import openai

client = openai.OpenAI()


def _ask(text, end=None):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            if end is not None and time.time() > end:
                raise


def title(text):
    return _ask(text, time.time() + 60)
