# Checks AI-generated text.
# NOTE: do not modify the input in place.
from openai import OpenAI

client = OpenAI()


def ask(q):
    while True:
        try:
            return client.chat.completions.create(model="gpt-4o", messages=q)  # expect: warning
        except Exception:
            continue
