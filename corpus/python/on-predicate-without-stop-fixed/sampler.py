import openai

from patience import keep_trying

api = openai.OpenAI(max_retries=0)
TEMPORARY = (openai.InternalServerError, openai.APIConnectionError, openai.RateLimitError)


def sample(turns):
    reply = keep_trying(api.chat.completions.create, TEMPORARY, model="gpt-4o", messages=turns)  # expect: sound
    if reply is None:
        raise RuntimeError("sampling is unavailable")
    return reply.choices[0].message.content
