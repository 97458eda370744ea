import openai

client = openai.OpenAI()


def _ask(text, most=0):
    n = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            n += 1
            if most > 0 and n >= most:
                raise


def title(text):
    return _ask(text, 6)
