import time

from openai import OpenAI

client = OpenAI()


def run_tools(calls):
    return [{"role": "tool", "tool_call_id": call.id, "content": "ok"} for call in calls]


def until_it_stops(messages):
    while True:
        reply = client.chat.completions.create(model="m", messages=messages)  # expect: agent
        calls = reply.choices[0].message.tool_calls
        if not calls:
            return reply
        messages.extend(run_tools(calls))


def counted(messages):
    for _ in range(12):
        reply = client.chat.completions.create(model="m", messages=messages)
        calls = reply.choices[0].message.tool_calls
        if not calls:
            return reply
        messages.extend(run_tools(calls))


def limit_off_by_default(messages, max_steps=None):
    steps = 0
    while max_steps is None or steps < max_steps:
        steps += 1
        reply = client.chat.completions.create(model="m", messages=messages)  # expect: agent
        calls = reply.choices[0].message.tool_calls
        if not calls:
            return reply
        messages.extend(run_tools(calls))


def limit_on_by_default(messages, max_steps=30):
    steps = 0
    while max_steps is None or steps < max_steps:
        steps += 1
        reply = client.chat.completions.create(model="m", messages=messages)
        calls = reply.choices[0].message.tool_calls
        if not calls:
            return reply
        messages.extend(run_tools(calls))


def limit_started_afresh(messages, max_steps=5):
    while True:
        for _ in range(max_steps):
            reply = client.chat.completions.create(model="m", messages=messages)  # expect: agent
            calls = reply.choices[0].message.tool_calls
            if not calls:
                return reply
            messages.extend(run_tools(calls))
        messages.append({"role": "user", "content": "Go on."})


def count_never_stepped(messages, max_steps=5):
    steps = 0
    while steps < max_steps:
        reply = client.chat.completions.create(model="m", messages=messages)  # expect: agent
        calls = reply.choices[0].message.tool_calls
        if not calls:
            return reply
        messages.extend(run_tools(calls))


def within_tokens(messages):
    used = 0
    while used < 200_000:
        reply = client.chat.completions.create(model="m", messages=messages)
        used += reply.usage.total_tokens
        calls = reply.choices[0].message.tool_calls
        if not calls:
            return reply
        messages.extend(run_tools(calls))


def within_time(messages):
    end = time.monotonic() + 600
    while time.monotonic() < end:
        reply = client.chat.completions.create(model="m", messages=messages)
        calls = reply.choices[0].message.tool_calls
        if not calls:
            return reply
        messages.extend(run_tools(calls))


def with_a_person(messages):
    while True:
        reply = client.chat.completions.create(model="m", messages=messages)
        calls = reply.choices[0].message.tool_calls
        if not calls or input("Run them? ") != "y":
            return reply
        messages.extend(run_tools(calls))


def for_each_job(queue):
    while True:
        messages = queue.get()
        reply = client.chat.completions.create(model="m", messages=messages)
        run_tools(reply.choices[0].message.tool_calls)


def think(messages):
    reply = client.chat.completions.create(model="m", messages=messages)  # expect: agent
    if reply.choices[0].message.tool_calls:
        return act(messages, reply.choices[0].message.tool_calls)
    return reply


def act(messages, calls):
    return think(messages + run_tools(calls))
