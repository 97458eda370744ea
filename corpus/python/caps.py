import time

import openai

client = openai.OpenAI()


def counts_down(prompt):
    left = 4
    while left > 0:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info "up to 4 attempts"
        except openai.APIError:
            left -= 1


def truthy_counter(prompt, lives=3):
    while lives:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info
        except openai.APIError:
            lives = lives - 1


def equality_in_the_handler(prompt):
    n = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info
        except openai.APIError:
            n += 1
            if n == 3:
                raise


def counted_in_finally(prompt):
    n = 0
    while n < 3:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info "up to 3 attempts"
        except openai.APIError:
            continue
        finally:
            n += 1


def clock(prompt, seconds=30):
    give_up_at = time.monotonic() + seconds
    while time.monotonic() < give_up_at:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info
        except openai.APIError:
            time.sleep(1)


def flag(prompt):
    second_go = False
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info
        except openai.APIError:
            if second_go:
                raise
            second_go = True


def shrinking_history(history):
    while len(history) > 1:
        try:
            return client.chat.completions.create(model="gpt-4o", messages=history)  # expect: info
        except openai.BadRequestError:
            history.pop(0)


def list_of_delays(prompt):
    for seconds in (1, 5, 30):
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: sound
        except openai.APIError:
            time.sleep(seconds)


class Writer:
    def __init__(self, settings):
        self.settings = settings

    def write(self, prompt):
        for _ in range(self.settings.patience):
            try:
                return client.responses.create(model="gpt-4o", input=prompt)  # expect: info
            except openai.APIError:
                pass
