import time

import anthropic
import openai
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

as_shipped = openai.OpenAI()
single_shot = openai.OpenAI(max_retries=0)
eager = anthropic.Anthropic(max_retries=4)


def over_the_default(prompt):
    for n in range(4):
        try:
            return as_shipped.responses.create(model="gpt-4o", input=prompt)  # expect: sound, expect: stacking "12 requests"
        except openai.RateLimitError:
            time.sleep(2**n)


def over_a_raised_setting(request):
    for n in range(2):
        try:
            return eager.messages.create(**request)  # expect: sound, expect: stacking "10 requests"
        except anthropic.RateLimitError:
            time.sleep(2**n)


def turned_off_for_the_call(prompt):
    for n in range(4):
        try:
            return as_shipped.with_options(max_retries=0).responses.create(model="gpt-4o", input=prompt)  # expect: sound
        except openai.RateLimitError:
            time.sleep(2**n)


@retry(retry=retry_if_exception_type(openai.RateLimitError), stop=stop_after_attempt(3), wait=wait_exponential(), reraise=True)
def turned_off(prompt):
    return single_shot.responses.create(model="gpt-4o", input=prompt)  # expect: sound


def over_another_retry(prompt):
    for n in range(5):
        try:
            return turned_off(prompt)  # expect: sound, expect: stacking "15 requests"
        except openai.RateLimitError:
            time.sleep(2**n)


def left_to_the_sdk(prompt):
    return as_shipped.responses.create(model="gpt-4o", input=prompt)
