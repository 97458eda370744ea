import asyncio
import time

from openai import AsyncOpenAI

client = AsyncOpenAI()


async def title(text):
    async with asyncio.timeout(90):
        while True:
            try:
                return await client.responses.create(input=text)  # expect: info
            except Exception:
                await asyncio.sleep(2)


async def summary(text):
    while True:
        try:
            async with asyncio.timeout(90):
                return await client.responses.create(input=text)  # expect: warning
        except Exception:
            await asyncio.sleep(2)


async def tags(text):
    wait = 1
    while wait < 100:
        try:
            return await client.responses.create(input=text)  # expect: sound
        except Exception:
            time.sleep(wait)
            wait *= 3
