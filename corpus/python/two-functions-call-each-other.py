from openai import OpenAI

client = OpenAI()


def a(p):
    try:
        return client.responses.create(model="m", input=p)  # expect: warning
    except Exception:
        return b(p)


def b(p):
    return a(p)
