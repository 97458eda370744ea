# Missed: a note whose answer never parses stays unfinished, and is paid for on every cycle.
# The repeat goes through the inbox, so the code looks like any batch loop.
import asyncio
import json
import logging

from openai import AsyncOpenAI

api = AsyncOpenAI()
log = logging.getLogger(__name__)


async def run(inbox, stop):
    while not stop.is_set():
        for note in await inbox.unfinished():
            try:
                reply = await api.responses.create(model="gpt-4o-mini", input=note.body)  # expect: warning
                facts = json.loads(reply.output_text)
            except Exception:
                log.exception("note %s was not digested", note.id)
                continue
            await inbox.finish(note.id, facts)
        await asyncio.sleep(3)
