import argparse
import os

from openai import OpenAI
from pydantic import BaseModel, Field
from tenacity import retry, stop_after_attempt

client = OpenAI(max_retries=0)
TRIES = int(os.getenv("TRIES", "50"))


class Settings(BaseModel):
    tries: int = Field(default=7, ge=1)


def from_environment(text):
    for _ in range(TRIES):
        try:
            return client.responses.create(input=text)  # expect: info "50 attempts by default"
        except Exception:
            pass


def from_settings(text, settings: Settings):
    for _ in range(max(1, settings.tries) + 1):
        try:
            return client.responses.create(input=text)  # expect: info "8 attempts by default"
        except Exception:
            pass


def from_options(text, options):
    for _ in range(options.get("tries", 4)):
        try:
            return client.responses.create(input=text)  # expect: info "4 attempts by default"
        except Exception:
            pass


def from_a_flag(text):
    parser = argparse.ArgumentParser()
    parser.add_argument("--max-tries", type=int, default=9)
    args = parser.parse_args()
    for _ in range(args.max_tries):
        try:
            return client.responses.create(input=text)  # expect: info "9 attempts by default"
        except Exception:
            pass


def with_no_default(text):
    for _ in range(int(os.environ["TRIES"])):
        try:
            return client.responses.create(input=text)  # expect: info "no backoff (loop"
        except Exception:
            pass


def very_many(text):
    for _ in range(10**12):
        try:
            return client.responses.create(input=text)  # expect: info "1000000000000 attempts ("
        except Exception:
            pass


@retry(stop=stop_after_attempt(int(os.getenv("TRIES", "6"))))
def by_a_library(text):
    return client.responses.create(input=text)  # expect: info "6 attempts by default"
