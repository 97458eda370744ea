import time

import openai

client = openai.OpenAI()


def ask(text):
    a, b = 1, 2
    for _ in range(5):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except openai.APIError:
            time.sleep(a)
            a, b = b, a + b
