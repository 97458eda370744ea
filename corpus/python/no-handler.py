import json
import re

from openai import OpenAI

client = OpenAI()


def until_valid(question):
    while True:
        reply = client.responses.create(model="gpt-4o", input=question)  # expect: warning "no cap and no backoff"
        choice = reply.output_text.strip().lower()
        if choice in ("yes", "no"):
            return choice


def until_not_empty(question):
    text = ""
    while not text:
        text = client.responses.create(model="gpt-4o", input=question).output_text  # expect: warning "no cap and no backoff"
    return text


def until_it_matches(question):
    for _ in range(3):
        reply = client.responses.create(model="gpt-4o", input=question)  # expect: info "up to 3 attempts"
        found = re.search(r"Score: (\d+)", reply.output_text)
        if found:
            return int(found.group(1))
    return None


def error_as_feedback(messages):
    while True:
        reply = client.chat.completions.create(model="gpt-4o", messages=messages)  # expect: warning "no cap and no backoff"
        try:
            return json.loads(reply.choices[0].message.content)
        except json.JSONDecodeError as error:
            messages.append({"role": "user", "content": f"That was not JSON: {error}"})


def several_opinions(question):
    votes = []
    for _ in range(5):
        reply = client.responses.create(model="gpt-4o", input=question)
        votes.append(reply.output_text)
    return max(votes, key=votes.count)


def until_a_person_agrees(brief):
    while True:
        draft = client.responses.create(model="gpt-4o", input=brief).output_text
        if input(f"{draft}\nKeep it? ") == "y":
            return draft
