from openai import APIError, OpenAI

client = OpenAI()


def ask_user(text):
    return f"The user asks: {text}"


def should_retry(attempts):
    return True


def exponential_backoff(attempt):
    print("attempt", attempt)


def ollama_fallback(text):
    attempts = 0
    while should_retry(attempts):
        attempts += 1
        try:
            return client.responses.create(model="gpt-4o", input=ask_user(text))  # expect: warning
        except APIError:
            continue


def retry_forever(text):
    for page in range(3):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info "up to 3 attempts"
        except APIError:
            exponential_backoff(page)
