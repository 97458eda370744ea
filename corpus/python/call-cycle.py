from openai import APIError, OpenAI

client = OpenAI()


def title(text):
    try:
        return client.responses.create(model="gpt-4o", input=text)  # expect: warning
    except APIError as error:
        return title_failed(text, error)


def title_failed(text, error):
    print(error)
    return title(text)


def summary(text, depth=0):
    try:
        return client.responses.create(model="gpt-4o", input=text)  # expect: info
    except APIError as error:
        return summary_failed(text, error, depth)


def summary_failed(text, error, depth):
    if depth >= 2:
        raise error
    return summary(text, depth + 1)


def label_first(texts):
    try:
        print(client.responses.create(model="gpt-4o", input=texts[0]))
    except APIError as error:
        print(error)
    label_all(texts[1:])


def label_all(texts):
    if texts:
        label_first(texts)
