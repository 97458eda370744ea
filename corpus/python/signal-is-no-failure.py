"""An exception that steers the run is not a failed request."""
from openai import OpenAI, APIConnectionError

client = OpenAI()


def answer(session):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=session.history)
        except UserSteered as change:
            session.history.append(change.message)


def answer_by_kind(session):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=session.history)
        except Exception as problem:
            if not isinstance(problem, HandoffRequested):
                raise
            session.history.append(problem.note)


def answer_through_outages(session):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=session.history)  # expect: warning
        except (UserSteered, APIConnectionError):
            continue


def answer_unless_cancelled(session):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=session.history)  # expect: warning
        except Exception as problem:
            if isinstance(problem, RunCancelled):
                raise
