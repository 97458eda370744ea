# `pacing` is not in the repository, so its calls are taken at their names.
import threading
import time

import openai
import pacing

client = openai.OpenAI()
stop = threading.Event()


def on_an_event(text):
    for n in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except openai.APIError:
            stop.wait(2**n)


def backoff_first(text):
    for _ in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except openai.APIError:
            pacing.jittered_sleep()


def backoff_last(text):
    for _ in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except openai.APIError:
            pacing.wait_with_jitter()


def backoff_alone(text):
    for _ in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except openai.APIError:
            pacing.backoff()


def length_is_given(text):
    for _ in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: sound
        except openai.APIError:
            time.sleep(pacing.compute_delay())


def only_the_context_changes(text, context):
    for _ in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError as error:
            context = context.after(error)
            pacing.sleep(context, 2)


def list_of_waits(text):
    for pause in pacing.table():
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            print("would wait", pause)


def floor_is_above_it(text):
    for n in range(4):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            time.sleep(max(min(n, 3), 5))
