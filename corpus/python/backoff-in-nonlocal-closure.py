from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


def summarise(text, pause, factor):
    def wait_longer():
        nonlocal pause
        time.sleep(pause)
        pause = pause * factor

    for _ in range(5):
        try:
            return ask(text)  # expect: sound
        except Exception:
            wait_longer()
