import time

import openai


def ask(question, model):
    if model.startswith("vicuna"):
        openai.api_base = "http://localhost:9000/v1"
    while True:
        try:
            return openai.ChatCompletion.create(model=model, messages=question)  # expect: warning
        except Exception:
            time.sleep(4)
