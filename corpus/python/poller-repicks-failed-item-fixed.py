import asyncio
import json
import logging
import random

from openai import APIConnectionError, AsyncOpenAI, InternalServerError, RateLimitError

api = AsyncOpenAI(max_retries=0)
log = logging.getLogger(__name__)


async def digest(note):
    for n in range(4):
        try:
            reply = await api.responses.create(model="gpt-4o-mini", input=note.body)  # expect: sound
            return json.loads(reply.output_text)
        except (RateLimitError, APIConnectionError, InternalServerError):
            await asyncio.sleep(2 ** n + random.random())
    raise RuntimeError("model is unavailable")


async def run(inbox, stop):
    while not stop.is_set():
        for note in await inbox.unfinished():
            facts = None
            try:
                facts = await digest(note)
            except Exception:
                log.exception("note %s was not digested", note.id)
            await inbox.finish(note.id, facts)
        await asyncio.sleep(3)
