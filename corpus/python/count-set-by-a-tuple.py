import openai

client = openai.OpenAI()


def ask(text):
    reply, n = None, 0
    while reply is None and n < 3:
        try:
            reply = client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            reply, n = None, n + 1
    return reply
