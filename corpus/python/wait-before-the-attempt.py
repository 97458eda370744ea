import time

import openai

client = openai.OpenAI()


def ask(text):
    for n in range(4):
        if n:
            time.sleep(2**n)
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except openai.APIError as error:
            print(error)
