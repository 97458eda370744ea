import math
import random
import time

from groq import APIError, Groq, RateLimitError

groq = Groq()
SCHEDULE = [1, 2, 5, 15]


def shift(request):
    for n in range(4):
        try:
            return groq.chat.completions.create(**request)  # expect: sound
        except APIError:
            time.sleep(1 << n)


def product(request):
    for n in range(4):
        try:
            return groq.chat.completions.create(**request)  # expect: sound
        except APIError:
            time.sleep(3 * (n + 1))


def through_variables(request):
    for n in range(4):
        try:
            return groq.chat.completions.create(**request)  # expect: sound
        except APIError:
            raw = math.pow(1.5, n)
            seconds = min(raw, 30)
            time.sleep(seconds)


def table(request):
    for n in range(4):
        try:
            return groq.chat.completions.create(**request)  # expect: sound
        except APIError:
            time.sleep(SCHEDULE[n])


def randomness(request):
    for _ in range(4):
        try:
            return groq.chat.completions.create(**request)  # expect: sound
        except APIError:
            time.sleep(random.uniform(1, 5))


def server_hint(request):
    for _ in range(4):
        try:
            return groq.chat.completions.create(**request)  # expect: sound
        except RateLimitError as error:
            hint = error.response.headers.get("Retry-After", "5")
            time.sleep(int(hint))
        except APIError:
            pass


def rest(n):
    time.sleep(0.5 * 2**n)


def through_a_helper(request):
    for n in range(4):
        try:
            return groq.chat.completions.create(**request)  # expect: sound
        except APIError:
            rest(n)


def wait_before_the_call(request):
    for n in range(4):
        if n:
            time.sleep(2**n)
        try:
            return groq.chat.completions.create(**request)  # expect: sound
        except APIError:
            pass
