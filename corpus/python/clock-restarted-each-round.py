import random
import time

from openai import OpenAI

client = OpenAI()


def f(p):
    while True:
        start = time.time()
        try:
            return client.responses.create(model="m", input=p)  # expect: warning
        except Exception:
            if time.time() - start > 60:
                raise
            time.sleep(random.random())
