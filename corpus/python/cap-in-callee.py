from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


def draft(previous):
    return {"text": ask("write"), "attempt": previous["attempt"] + 1}


def review(work):
    if work["attempt"] >= 3 or ask(work["text"]) == "fine":
        return Accepted(work)
    return work


def produce():
    work = draft({"attempt": 0})
    while True:
        outcome = review(work)  # expect: info
        if isinstance(outcome, Accepted):
            return outcome
        work = draft(outcome)
