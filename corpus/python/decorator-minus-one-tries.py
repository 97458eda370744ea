import openai
from retry import retry


class ChatEngine:
    def __init__(self, model_id):
        self.model_id = model_id

    @retry(tries=-1, backoff=1, delay=0)
    def respond(self, transcript):
        answer = openai.ChatCompletion.create(model=self.model_id, messages=transcript)  # expect: warning "no cap and no backoff"
        return answer["choices"][0]["message"]["content"]
