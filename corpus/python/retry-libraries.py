import backoff
import openai
import stamina
from celery import shared_task
from retry.api import retry_call
from retrying import retry

client = openai.OpenAI()


def embed(text):
    return client.embeddings.create(model="text-embedding-3-small", input=text)


@backoff.on_exception(backoff.expo, openai.RateLimitError)
def backoff_default(text):
    return embed(text)  # expect: warning "with no cap ("


@backoff.on_exception(backoff.expo, openai.RateLimitError, max_time=300)
def backoff_with_a_deadline(text):
    return embed(text)  # expect: sound


@backoff.on_exception(backoff.constant, openai.RateLimitError, interval=5, jitter=None, max_tries=4)
def backoff_constant(text):
    return embed(text)  # expect: info "up to 4 attempts"


@retry(wait_fixed=2000)
def retrying_without_a_stop(text):
    return embed(text)  # expect: warning "no cap and no backoff"


@retry(stop_max_attempt_number=5, wait_exponential_multiplier=500)
def retrying_sound(text):
    return embed(text)  # expect: sound


@stamina.retry(on=openai.APIConnectionError)
def stamina_default(text):
    return embed(text)  # expect: sound


@stamina.retry(on=openai.APIConnectionError, attempts=None, timeout=None)
def stamina_unbounded(text):
    return embed(text)  # expect: warning "with no cap ("


def wrapper_default(text):
    return retry_call(embed, fargs=[text])  # expect: warning "no cap and no backoff"


def wrapper_with_tries(text):
    return retry_call(embed, fargs=[text], tries=3, delay=1)  # expect: info "up to 3 attempts"


@shared_task(autoretry_for=(openai.APIError,), max_retries=None, retry_backoff=True)
def task_for_ever(text):
    return embed(text)  # expect: warning "with no cap ("


@shared_task(bind=True, max_retries=2)
def task_resubmits(self, text):
    try:
        return embed(text)  # expect: info "up to 3 attempts"
    except openai.APIError as error:
        raise self.retry(exc=error, countdown=30)


@shared_task
def plain_task(text):
    return embed(text)
