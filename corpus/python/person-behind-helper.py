from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


def read_block():
    return input("> ")


def review(text):
    return "yes" in ask(text), text


def until_accepted():
    while True:
        typed = read_block()
        ok, value = review(typed)
        if ok:
            break
        print("Not accepted, please type it again.")
    return value
