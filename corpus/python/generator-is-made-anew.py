import openai

client = openai.OpenAI()


def turns(most):
    for _ in range(most):
        yield True


def ask(text):
    left = turns(4)
    while next(left, None) is not None:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            left = turns(4)
