from openai import OpenAI

client = OpenAI()


def build_question(q):
    return "Q: " + q


def f(q):
    while True:
        try:
            p = build_question(q)
            return client.responses.create(model="m", input=p)  # expect: warning
        except Exception:
            continue
