from openai import OpenAI

client = OpenAI()


def compute_delay(n):
    return 2**n


def f(p):
    for attempt in range(5):
        try:
            return client.responses.create(model="m", input=p)  # expect: info
        except Exception:
            d = compute_delay(attempt)
            print("would wait", d)
