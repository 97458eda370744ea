import time

from openai import OpenAI

client = OpenAI()


def within_budget(prompt, ledger, max_budget):
    while ledger.total_cost < max_budget:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info
        except Exception:
            time.sleep(1)


def unrelated_bound(prompt, page, width):
    while page.margin < width:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning
        except Exception:
            time.sleep(1)
