from openai import APIError, OpenAI

client = OpenAI()


def title(text, labels):
    n = 0
    while n < 3:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info "up to 3 attempts"
        except APIError:
            print([n for n in labels])
            n += 1


def summary(text):
    n = 0

    def note_failure():
        n = 1
        n += 1

    while n < 3:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError:
            note_failure()


def tags(text):
    n = 0

    def note_failure():
        nonlocal n
        n += 1

    while n < 3:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except APIError:
            note_failure()


def outline(text, job, totals):
    while job.errors < 3:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError:
            totals.errors += 1
