# Missed: a failed task is replaced by a new one in a set of pending tasks, which reads as a batch.
import asyncio

import openai


async def complete(messages):
    return await openai.ChatCompletion.acreate(model="gpt-4", messages=messages)


async def complete_all(dialogues):
    jobs = {asyncio.ensure_future(complete(d)): n for n, d in enumerate(dialogues)}
    open_ids = list(jobs.values())
    while open_ids:
        done, _ = await asyncio.wait([job for job in jobs if not job.done()])
        open_ids = []
        for job in done:
            if job.exception():
                number = jobs.pop(job)
                jobs[asyncio.ensure_future(complete(dialogues[number]))] = number  # expect: warning
                open_ids.append(number)
        await asyncio.sleep(15)
