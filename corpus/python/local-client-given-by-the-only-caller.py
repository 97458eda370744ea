import openai


def ask(text, client):
    while True:
        try:
            return client.chat.completions.create(model="llama3", messages=text)
        except openai.APIError:
            continue


def title(text):
    return ask(text, openai.OpenAI(base_url="http://localhost:11434/v1"))
