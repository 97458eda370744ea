import time

import openai

client = openai.OpenAI()


def ask(text):
    for span in (1, 4, 16, None):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except openai.APIError:
            if span is None:
                raise
            time.sleep(span)
