import time

from openai import OpenAI

client = OpenAI()


def ask(history, tries=0, shortened=False):
    try:
        return client.responses.create(model="gpt-4o", input=history)  # expect: sound
    except Exception as error:
        if "context length" in str(error) and not shortened:
            dropped = drop_oldest(history)
            if dropped:
                return ask(history, tries=tries, shortened=True)
        if tries < 4:
            pause = (tries + 1) * 3
            time.sleep(pause)
            return ask(history, tries=tries + 1)
        raise
