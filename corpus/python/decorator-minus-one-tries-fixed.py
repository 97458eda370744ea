import openai
from retry import retry

TEMPORARY = (openai.RateLimitError, openai.APIConnectionError, openai.InternalServerError)


class ChatEngine:
    def __init__(self, model_id):
        self.model_id = model_id
        self.api = openai.OpenAI(max_retries=0)

    @retry(TEMPORARY, tries=4, backoff=2, delay=1, jitter=(0, 1))
    def respond(self, transcript):
        answer = self.api.chat.completions.create(model=self.model_id, messages=transcript)  # expect: sound
        return answer.choices[0].message.content
