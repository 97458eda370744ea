from openai import OpenAI

import settings
from waiting import breathe, keep_going, sleep_with_backoff
from web import post_until_ok

client = OpenAI()


def growing_wait(prompt):
    for n in range(settings.ROUNDS):
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: sound
        except Exception:
            breathe(n)


def helper_belies_its_name(prompt):
    for n in range(settings.ROUNDS):
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info "up to 4 attempts"
        except Exception:
            sleep_with_backoff(n)


@keep_going
def shared_decorator(prompt):
    return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "with no cap ("


def url_handed_to_a_helper(body):
    return post_until_ok(settings.CHAT_URL, body)  # expect: warning "no cap and no backoff"


def other_url(body):
    return post_until_ok("https://billing.example.com/usage", body)
