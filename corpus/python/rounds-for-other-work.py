# A failure leads round again, but not to the same request.
import click
import openai
import world

client = openai.OpenAI()


def runs_tools(notes):
    while True:
        reply = client.responses.create(model="gpt-4o", input=notes)
        if reply.output_text:
            return reply
        notes.append(world.run_tools(reply))


def takes_the_next_piece(channel):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=channel.receive())
        except openai.APIError:
            pass


def takes_from_a_queue(inbox):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=world.fetch_next(inbox))
        except openai.APIError:
            pass


def asks_a_person(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)
        except openai.APIError:
            click.prompt("press a key")


def falls_back(text, model):
    try:
        return client.responses.create(model=model, input=text)
    except openai.APIError:
        return falls_back(text, world.cheaper(model))


def switches_over(text):
    while True:
        try:
            return client.responses.create(model=world.current, input=text)
        except openai.APIError:
            world.switch_model()


def is_interrupted(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)
        except (KeyboardInterrupt, EOFError):
            pass


def is_superseded(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)
        except world.Superseded:
            pass


def only_waits(text):
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            world.note("again")
