import openai

client = openai.OpenAI()


def ask(text):
    kinds = set()
    while len(kinds) < 3:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            kinds.add("api")
