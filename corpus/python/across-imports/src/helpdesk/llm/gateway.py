from openai import OpenAI

client = OpenAI()


def _send(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)


def complete(prompt):
    return _send(prompt).output_text


def known_models():
    return client.models.list()
