import asyncio
import time

from openai import APIError, AsyncOpenAI

client = AsyncOpenAI()


async def started_once(text):
    began = time.monotonic()
    while time.monotonic() - began < 60:
        try:
            return await client.responses.create(model="gpt-4o", input=text)  # expect: info
        except APIError:
            await asyncio.sleep(1)


async def started_again(text):
    began = time.monotonic()
    while time.monotonic() - began < 60:
        try:
            return await client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError:
            await asyncio.sleep(1)
            began = time.monotonic()


async def _insist(text):
    while True:
        try:
            return await client.responses.create(model="gpt-4o", input=text)  # expect: info
        except APIError:
            await asyncio.sleep(1)


async def ended_by_the_caller(text):
    return await asyncio.wait_for(_insist(text), timeout=60)
