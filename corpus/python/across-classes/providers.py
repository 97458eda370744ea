from anthropic import Anthropic

from base import Provider


class Claude(Provider):
    def __init__(self):
        self.api = Anthropic()

    def send_prompt(self, prompt):
        messages = [{"role": "user", "content": prompt}]
        return self.api.messages.create(model="claude-sonnet-4-5", max_tokens=500, messages=messages)

    def run(self, prompt):
        return self.send_prompt(prompt)


def make_provider():
    return Claude()


def make_asker():
    claude = Claude()

    def ask(prompt):
        return claude.send_prompt(prompt)

    return ask
