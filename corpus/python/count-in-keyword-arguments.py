import openai

client = openai.OpenAI()


def ask(text, **options):
    try:
        return client.responses.create(model="gpt-4o", input=text)  # expect: info
    except openai.APIError:
        depth = options.get("depth", 0)
        if depth >= 3:
            raise
        return ask(text, depth=depth + 1)
