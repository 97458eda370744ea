import openai

client = openai.OpenAI()


def ask_all(texts):
    while len(texts) > 0:
        text = texts.pop(0)
        try:
            print(client.responses.create(model="gpt-4o", input=text))  # expect: warning
        except openai.APIError:
            texts.append(text)
