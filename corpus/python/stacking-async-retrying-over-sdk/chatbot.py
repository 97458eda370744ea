from openai import AsyncOpenAI

from resend import with_resend


class Chatbot:
    def __init__(self):
        self.api = AsyncOpenAI(timeout=90)

    async def reply(self, turns):
        out = await with_resend(lambda: self.api.chat.completions.create(model="gpt-4o", messages=turns))  # expect: sound, expect: stacking "15 requests"
        return out.choices[0].message.content
