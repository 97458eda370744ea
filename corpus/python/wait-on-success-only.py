import random
import time

import openai

client = openai.OpenAI()


def ask(text):
    for _ in range(4):
        try:
            reply = client.responses.create(model="gpt-4o", input=text)  # expect: info "up to 4 attempts"
            time.sleep(random.random())
            return reply
        except openai.APIError as error:
            print(error)
