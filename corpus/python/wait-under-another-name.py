import time

import openai

client = openai.OpenAI()
hold = time.sleep


def ask(text):
    for n in range(5):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except openai.APIError:
            hold(2**n)
