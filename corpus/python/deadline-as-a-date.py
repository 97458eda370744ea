from datetime import datetime, timedelta

import openai

client = openai.OpenAI()


def ask(text):
    end = datetime.now() + timedelta(minutes=2)
    while datetime.now() < end:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            pass


def ask_and_extend(text):
    end = datetime.now() + timedelta(minutes=2)
    while datetime.now() < end:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            end = datetime.now() + timedelta(minutes=2)
