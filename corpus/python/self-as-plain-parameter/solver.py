from openai import OpenAI
from stage import reflect

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


class Solver:
    def _query(self, text):
        return ask(text)

    def solve(self):
        return reflect(self)
