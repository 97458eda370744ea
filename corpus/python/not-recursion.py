import openai

import offline

client = openai.OpenAI()


class Canned:
    def answer(self, prompt):
        return "Please try later."


class Hosted(Canned):
    def answer(self, prompt):
        try:
            return client.responses.create(model="gpt-4o", input=prompt).output_text
        except openai.APIError:
            return super().answer(prompt)


class WithSpare:
    def __init__(self):
        self.spare = Canned()

    def answer(self, prompt):
        try:
            return client.responses.create(model="gpt-4o", input=prompt).output_text
        except openai.APIError:
            return self.spare.answer(prompt)


class Stubborn:
    def answer(self, prompt):
        try:
            return client.responses.create(model="gpt-4o", input=prompt).output_text  # expect: warning "no cap and no backoff"
        except openai.APIError:
            return self.answer(prompt)


def translate(text):
    try:
        return client.responses.create(model="gpt-4o", input=text).output_text
    except openai.APIError:
        return offline.translate(text)


def summarize_tree(node):
    parts = [summarize_tree(child) for child in node.children]
    return client.responses.create(model="gpt-4o", input=node.text + "".join(parts)).output_text
