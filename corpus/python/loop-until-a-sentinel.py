import openai

client = openai.OpenAI()


def ask(text):
    for _ in iter(int, 1):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            pass
