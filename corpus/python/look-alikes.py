import json
import logging
import time

from openai import APIError, OpenAI

client = OpenAI()
log = logging.getLogger(__name__)


def batch(tickets):
    labels = {}
    for ticket in tickets:
        try:
            labels[ticket.id] = client.responses.create(model="gpt-4o", input=ticket.body)
        except APIError:
            time.sleep(5)
            continue
    return labels


def batch_by_index(texts):
    vectors = []
    for start in range(0, len(texts), 100):
        try:
            vectors += client.embeddings.create(model="text-embedding-3-small", input=texts[start : start + 100]).data
        except APIError:
            log.exception("skipped a slice")
    return vectors


def batch_that_moves_on(rows):
    i = 0
    while i < len(rows):
        try:
            rows[i].label = client.responses.create(model="gpt-4o", input=rows[i].text)
        except APIError:
            log.exception("skipped a row")
        i += 1


def batch_that_stays_put(rows):
    i = 0
    while i < len(rows):
        try:
            rows[i].label = client.responses.create(model="gpt-4o", input=rows[i].text)  # expect: warning "no cap and no backoff"
            i += 1
        except APIError:
            time.sleep(5)


def chat():
    while True:
        line = input("> ")
        try:
            print(client.responses.create(model="gpt-4o", input=line).output_text)
        except APIError as error:
            print(error)


def worker(jobs):
    while True:
        job = jobs.get()
        try:
            job.finish(client.responses.create(model="gpt-4o", input=job.prompt))
        except APIError:
            log.exception("job failed")
        finally:
            jobs.task_done()


def agent(messages, tools):
    while True:
        message = client.chat.completions.create(model="gpt-4o", messages=messages).choices[0].message
        if not message.tool_calls:
            return message.content
        messages.append(message)
        for call in message.tool_calls:
            try:
                result = tools[call.function.name](**json.loads(call.function.arguments))
            except Exception as error:
                result = str(error)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def agent_that_repeats_a_step(messages, run_tools):
    while True:
        try:
            reply = client.chat.completions.create(model="gpt-4o", messages=messages)  # expect: warning "no cap and no backoff"
        except APIError:
            continue
        if not reply.choices[0].message.tool_calls:
            return reply
        messages += run_tools(reply)


def stream(messages):
    for chunk in client.chat.completions.create(model="gpt-4o", messages=messages, stream=True):
        try:
            yield chunk.choices[0].delta.content
        except IndexError:
            continue


def poll(thread, assistant):
    run = client.beta.threads.runs.create(thread_id=thread, assistant_id=assistant)
    while run.status != "completed":
        time.sleep(1)
        run = client.beta.threads.runs.retrieve(run.id, thread_id=thread)
    return run


def fallback(prompt):
    for model in ("gpt-4o", "gpt-4o-mini"):
        try:
            return client.responses.create(model=model, input=prompt)
        except APIError:
            continue
