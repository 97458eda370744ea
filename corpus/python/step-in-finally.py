import openai

client = openai.OpenAI()


def ask(text):
    n = 0
    while n < 3:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info "up to 3 attempts"
        except openai.APIError:
            continue
        finally:
            n += 1
