import time

import openai

client = openai.OpenAI()


def ask(text):
    for span in [2, 2, 2]:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info "up to 3 attempts"
        except openai.APIError:
            time.sleep(span)
