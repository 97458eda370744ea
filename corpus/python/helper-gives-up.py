from openai import APIError, OpenAI

client = OpenAI()


def review(error, seen):
    seen.append(error)
    if len(seen) >= 4:
        raise error


def archive(error, seen):
    if error is None:
        raise ValueError("nothing to keep")
    seen.append(error)
    if len(seen) >= 4:
        seen.clear()


def title(text):
    seen = []
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except APIError as error:
            review(error, seen)


def summary(text):
    seen = []
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError as error:
            archive(error, seen)
