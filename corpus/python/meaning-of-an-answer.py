# Each round changes the request, so only the words of the test tell a retry from a conversation.
import openai
import review

client = openai.OpenAI()


def was_refused(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)  # expect: warning
        if not review.refused(reply):
            return reply
        notes.append(reply)


def was_unavailable(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)  # expect: warning
        if not review.unavailable(reply):
            return reply
        notes.append(reply)


def has_violations(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)  # expect: warning
        if not review.violations(reply):
            return reply
        notes.append(reply)


def is_well_formed(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)  # expect: warning
        if review.well_formed(reply):
            return reply
        notes.append(reply)


def has_text(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)  # expect: warning
        if reply.output_text:
            return reply
        notes.append(reply)


def has_a_picture(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)  # expect: warning
        if reply.image:
            return reply
        notes.append(reply)


def is_liked(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)
        is_funny = review.laugh(reply)
        if is_funny:
            return reply
        notes.append(reply)


def is_done(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)
        done = review.read(reply)
        if done:
            return reply
        notes.append(reply)


def is_solved(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)
        solved = review.read(reply)
        if solved:
            return reply
        notes.append(reply)


def goes_on_where_it_was_cut_off(notes):
    while True:
        choice = client.chat.completions.create(model="gpt-4o", messages=notes).choices[0]
        if choice.finish_reason == "length":
            notes.append(choice.message)
            continue
        return choice
