# `guard` is not in the repository, so its calls are taken at their names.
import argparse

import guard
import openai

client = openai.OpenAI()
parser = argparse.ArgumentParser()


def asks_to_retry(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            if not guard.should_retry():
                raise


def asks_if_exhausted(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            if guard.exhausted():
                raise


def asks_a_policy(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            if not guard.policy.allow():
                raise


def is_thrown_out(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            guard.enforce_limit()


def counts_elsewhere(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            if guard.bump(text) >= guard.max_retries:
                raise


def asks_something_else(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            if guard.is_night():
                raise


def has_a_switch(text):
    n = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            n += 1
            if n > 3 and not guard.forever:
                raise


def limit_is_infinite(text):
    n, most = 0, float("inf")
    while n < most:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            n += 1


def ends_by_a_usage_error(text):
    n = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            n += 1
            if n > 3:
                parser.error("no answer")


def uses_up_a_list(text):
    lives = [1, 1, 1]
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            lives.pop()


def only_logs_the_step(text):
    lives = [1, 1, 1]
    while len(lives) > 0:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            print(guard.drop(lives))


def limit_is_taken_to_be_set(text):
    n = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            n += 1
            if guard.has_limit and n > 3:
                raise
