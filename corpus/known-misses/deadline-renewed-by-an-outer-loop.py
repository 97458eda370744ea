import time

import openai

client = openai.OpenAI()


def ask(text):
    while True:
        end = time.time() + 60
        while time.time() < end:
            try:
                return client.responses.create(model="gpt-4o", input=text)  # expect: warning
            except openai.APIError:
                time.sleep(1)
