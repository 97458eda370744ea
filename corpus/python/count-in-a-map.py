import openai

client = openai.OpenAI()

KEY = "chat"


def ask(text):
    seen = {}
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            seen[KEY] = seen.get(KEY, 0) + 1
            if seen.get(KEY, 0) >= 4:
                raise
