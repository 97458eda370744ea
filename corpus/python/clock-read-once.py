import time

import openai

client = openai.OpenAI()


def ask(text):
    now = time.time()
    end = now + 60
    while now < end:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            time.sleep(1)
