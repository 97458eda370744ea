import time

import openai

client = openai.OpenAI()


def ask(text):
    span = 5
    for _ in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            time.sleep(span)
            span = min(span * 2, 5)
