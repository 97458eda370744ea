import openai

client = openai.OpenAI()


def up_to(most):
    n = 0

    def more():
        nonlocal n
        n += 1
        return n < most

    return more


def ask(text):
    more = up_to(4)
    while True:
        try:
            reply = client.responses.create(model="gpt-4o", input=text)  # expect: info
            more = up_to(4)
            return reply
        except openai.APIError:
            if not more():
                raise
