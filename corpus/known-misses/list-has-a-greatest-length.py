from collections import deque

import openai

client = openai.OpenAI()


def ask(text):
    seen = deque(maxlen=3)
    while len(seen) < 5:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            seen.append(1)
