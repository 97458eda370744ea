import json
import logging

from tenacity import retry, wait_exponential

from llm import ask

ATTEMPTS = 5


def tags_for(ticket):
    for _ in range(ATTEMPTS):
        try:
            return json.loads(ask(f"List tags as JSON for: {ticket.body}"))  # expect: info
        except ValueError:
            logging.warning("ticket %s: the tags were not JSON", ticket.id)
    return []


@retry(wait=wait_exponential(max=60))
def title_for(ticket):
    return ask(f"Write a title for: {ticket.body}")  # expect: warning


def tag_all(tickets):
    for ticket in tickets:
        try:
            ticket.save(title=title_for(ticket), tags=tags_for(ticket))
        except OSError:
            logging.exception("ticket %s was skipped", ticket.id)
