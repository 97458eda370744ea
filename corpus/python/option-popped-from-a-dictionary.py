from openai import OpenAI

client = OpenAI()


def f(p, **kwargs):
    while True:
        try:
            t = kwargs.pop("temperature", 0)
            return client.responses.create(model="m", input=p)  # expect: warning
        except Exception:
            continue
