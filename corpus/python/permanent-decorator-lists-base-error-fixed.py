import openai
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_random_exponential

api = openai.OpenAI(max_retries=0)


def make_guard(limit):
    return retry(
        retry=retry_if_exception_type((openai.APIConnectionError, openai.RateLimitError, openai.InternalServerError)),
        wait=wait_random_exponential(max=30),
        stop=stop_after_attempt(limit),
        reraise=True,
    )


guarded = make_guard(5)


@guarded
def summarize(document):
    reply = api.chat.completions.create(model="gpt-4o", messages=[{"role": "user", "content": document}])  # expect: sound
    return reply.choices[0].message.content
