"""A self-call that counts rounds goes on with the work; it does not repeat it."""
from openai import OpenAI

client = OpenAI()


def narrow(names, round_number=1):
    reply = client.responses.create(model="gpt-4o", input=str(names))
    kept = reply.output_text.split()
    if len(kept) == 1:
        return kept
    return narrow(kept, round_number + 1)


def pick(names, attempt=1):
    reply = client.responses.create(model="gpt-4o", input=str(names))  # expect: warning
    kept = reply.output_text.split()
    if len(kept) == 1:
        return kept
    return pick(names, attempt + 1)
