import openai

client = openai.OpenAI()


# No caller is seen to turn the retries on, and the default of a setting of the retry stands.
def ask(text, max_retries=None):
    n = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            n += 1
            if max_retries is not None and n > max_retries:
                raise
