import itertools
import time

import openai

client = openai.OpenAI()


def ask(text):
    for span in itertools.chain([1, 2, 4], itertools.repeat(8)):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            time.sleep(span)
