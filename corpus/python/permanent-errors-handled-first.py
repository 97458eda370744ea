import openai

client = openai.OpenAI(max_retries=0)


def sorted_out(text):
    for _ in range(3):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.BadRequestError:
            raise
        except openai.APIError:
            pass
