import asyncio

import openai

client = openai.OpenAI()


async def persist(work, text):
    while True:
        try:
            return await asyncio.to_thread(work, text)
        except Exception:
            pass


def ask(text):
    return client.responses.create(model="gpt-4o", input=text)


async def title(text):
    return await persist(ask, text)  # expect: warning
