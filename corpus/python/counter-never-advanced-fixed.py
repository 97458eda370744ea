import random
import time

from openai import APIConnectionError, InternalServerError, OpenAI, RateLimitError


class Grader:
    def __init__(self):
        self.api = OpenAI(max_retries=0)

    def __call__(self, conversation, allowed=5):
        used = 0
        while used < allowed:
            try:
                reply = self.api.chat.completions.create(model="gpt-4o", messages=conversation)  # expect: sound
                top = reply.choices[0]
                assert top.finish_reason == "stop"
                return top.message.content
            except (RateLimitError, APIConnectionError, InternalServerError) as problem:
                print("grading failed:", problem)
                used += 1
                time.sleep(2 ** used + random.random())
        raise RuntimeError("no grade produced")
