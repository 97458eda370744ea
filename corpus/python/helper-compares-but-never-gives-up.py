from openai import OpenAI

client = OpenAI()


def record(e, errors):
    if len(errors) > 100:
        errors.clear()
    if e is None:
        raise ValueError("no error")
    errors.append(e)


def f(p):
    log = []
    while True:
        try:
            return client.responses.create(model="m", input=p)  # expect: warning
        except Exception as e:
            record(e, log)
