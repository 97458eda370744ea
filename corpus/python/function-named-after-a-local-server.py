from openai import OpenAI

client = OpenAI()


def openai_fallback_for_ollama(p):
    while True:
        try:
            return client.responses.create(model="m", input=p)  # expect: warning
        except Exception:
            continue
