import openai

client = openai.OpenAI()


def ask(text, most=5):
    n = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            n += 1
            if 0 < most <= n:
                raise
