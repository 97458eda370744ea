from openai import APIError, OpenAI

client = OpenAI()


def towards(text):
    left = 3
    while left > 0:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info "up to 3 attempts"
        except APIError:
            left -= 1


def away(text):
    left = 3
    while left > 0:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError:
            left += 1


def limit_keeps_pace(text):
    made, most = 0, 3
    while made < most:
        made += 1
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError:
            most += 1
