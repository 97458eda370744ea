import random
import time

from openai import OpenAI

client = OpenAI()


def f(p):
    retries = 0
    while retries < 3:
        try:
            return client.responses.create(model="m", input=p)  # expect: warning
        except Exception:
            retries -= 1
            time.sleep(random.random())
