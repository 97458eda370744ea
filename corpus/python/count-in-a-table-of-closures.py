import openai

client = openai.OpenAI()


def up_to(most):
    n = 0

    def step():
        nonlocal n
        n += 1

    return {"step": step, "over": lambda: n >= most}


def ask(text):
    purse = up_to(4)
    while not purse["over"]():
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            purse["step"]()
