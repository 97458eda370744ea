import itertools

import openai

client = openai.OpenAI()


def ask(text):
    for n, _ in enumerate(itertools.cycle("ab")):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            pass
