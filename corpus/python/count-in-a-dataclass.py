from dataclasses import dataclass

import openai

client = openai.OpenAI()


@dataclass
class Purse:
    coins: int = 0


def ask(text):
    purse = Purse(6)
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info "up to 6 attempts"
        except openai.APIError:
            purse.coins -= 1
            if not purse.coins:
                raise
