import time

from openai import OpenAI

client = OpenAI()


def ask_or_none(prompt):
    try:
        return client.responses.create(model="gpt-4o", input=prompt).output_text
    except Exception:
        return None


def ask_or_raise(prompt):
    try:
        return client.responses.create(model="gpt-4o", input=prompt).output_text
    except Exception as error:
        print(error)
        raise


def handler_never_runs(prompt):
    while True:
        try:
            return ask_or_none(prompt)
        except Exception:
            time.sleep(1)


def handler_runs(prompt):
    while True:
        try:
            return ask_or_raise(prompt)  # expect: warning "no cap and no backoff"
        except Exception:
            time.sleep(1)


def result_is_tested(prompt):
    while True:
        text = ask_or_none(prompt)  # expect: warning "no cap and no backoff"
        if text is not None:
            return text
