import openai

from patience import keep_trying

api = openai.OpenAI()
TEMPORARY = (openai.InternalServerError, openai.APIConnectionError, openai.RateLimitError)


def sample(turns):
    reply = keep_trying(api.chat.completions.create, TEMPORARY, model="gpt-4o", messages=turns)  # expect: warning "with no cap ("
    return reply.choices[0].message.content
