import time

from openai import OpenAI

client = OpenAI()


class Timeout(Exception):
    pass


def translate(status, message):
    if status == 408:
        return Timeout(message, status)
    return RuntimeError(message, status)


def classify(error):
    status = getattr(error, "status_code", None)
    message = getattr(error, "message", "") or str(error)
    return translate(status, message)


def draw(prompt, tries=0):
    try:
        return client.images.generate(prompt=prompt)  # expect: info
    except Exception as error:
        kind = classify(error)
        if isinstance(kind, Timeout) and tries < 2:
            time.sleep(6)
            return draw(prompt, tries + 1)
