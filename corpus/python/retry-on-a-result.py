import backoff
import openai

client = openai.OpenAI()


def quietly(text):
    try:
        return client.responses.create(model="gpt-4o", input=text)
    except Exception:
        return None


@backoff.on_predicate(backoff.expo)
def until_there_is_one(text):
    return quietly(text)  # expect: warning


@backoff.on_exception(backoff.expo, Exception)
def never_set_off(text):
    return quietly(text)
