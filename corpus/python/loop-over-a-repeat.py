from itertools import repeat

import openai

client = openai.OpenAI()


def ask(text):
    for _ in repeat(None):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            pass
