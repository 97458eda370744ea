import openai

client = openai.OpenAI()


def ask(text):
    n = 0
    while n < 5:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            n = (n + 1) % 3
