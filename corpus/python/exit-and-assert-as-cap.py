"""Ending the process, or failing an assertion, is a way to give up."""
import logging
import sys

from openai import OpenAI

client = OpenAI()


def exits_at_limit(question):
    failures = 0
    while True:
        try:
            return client.responses.create(input=question)  # expect: info "up to 3 attempts"
        except Exception:
            failures += 1
            if failures >= 3:
                sys.exit("giving up")


def exits_at_once(question):
    while True:
        try:
            return client.responses.create(input=question)
        except Exception:
            exit(1)


def asserts_limit(question):
    failures = 0
    while True:
        try:
            return client.responses.create(input=question)  # expect: info "up to 4 attempts"
        except Exception:
            failures += 1
            assert failures < 4, "giving up"


def asserts_false(question):
    failures = 0
    while True:
        try:
            return client.responses.create(input=question)  # expect: info "up to 2 attempts"
        except Exception:
            failures += 1
            if failures == 2:
                assert False


def assertion_is_caught(question):
    failures = 0
    while True:
        try:
            assert failures < 4 or question
            reply = client.responses.create(input=question)  # expect: warning
            assert reply.output_text
            return reply
        except Exception:
            failures += 1


def only_logs_at_limit(question):
    failures = 0
    while True:
        try:
            return client.responses.create(input=question)  # expect: warning
        except Exception:
            failures += 1
            if failures >= 3:
                logging.fatal("still failing")
