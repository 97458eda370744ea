import openai

client = openai.OpenAI()

OAK = "chat"


def ask(text):
    fig = {}
    while fig.get(OAK, 0) < 4:
        reply = client.responses.create(model="gpt-4o", input=text)  # expect: info
        if reply.output_text:
            return reply
        fig[OAK] = fig.get(OAK, 0) + 1
