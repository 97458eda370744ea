import openai
from celery import shared_task
from ledger import runs_of

client = openai.OpenAI()
MAX_RUNS = 3


@shared_task(bind=True, max_retries=None)
def title(self, text):
    try:
        return client.responses.create(model="gpt-4o", input=text)  # expect: info
    except openai.APIError:
        if runs_of(self) < MAX_RUNS:
            raise self.retry()


@shared_task(bind=True, max_retries=None)
def summary(self, text):
    try:
        return client.responses.create(model="gpt-4o", input=text)  # expect: warning
    except openai.APIError:
        raise self.retry()
