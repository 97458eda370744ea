import time

import openai
from tenacity import retry, stop_after_attempt, wait_exponential

client = openai.OpenAI(max_retries=0)


def catch_all(prompt):
    for n in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: sound, expect: permanent
        except Exception:
            time.sleep(2**n)


def base_class(prompt):
    for n in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: sound, expect: permanent
        except openai.APIError:
            time.sleep(2**n)


def status_is_tested(prompt):
    for n in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: sound
        except openai.APIStatusError as error:
            if error.status_code != 429 and error.status_code < 500:
                raise
            time.sleep(2**n)


def transient_classes(prompt):
    for n in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: sound
        except (openai.RateLimitError, openai.APIConnectionError):
            time.sleep(2**n)
        except Exception:
            return None


@retry(stop=stop_after_attempt(4), wait=wait_exponential())
def no_filter(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)  # expect: sound, expect: permanent
