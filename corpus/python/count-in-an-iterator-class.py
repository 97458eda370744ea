import openai

client = openai.OpenAI()


class Turns:
    def __init__(self, left):
        self.left = left

    def __iter__(self):
        return self

    def __next__(self):
        if self.left == 0:
            raise StopIteration
        self.left -= 1
        return self.left


def ask(text):
    for _ in Turns(5):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            continue
