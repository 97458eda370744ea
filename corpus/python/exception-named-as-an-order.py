from openai import OpenAI

client = OpenAI()


def session(settings):
    while True:
        try:
            return client.responses.create(**settings)
        except SwitchProfile as order:
            settings = order.settings


def stubborn(settings):
    while True:
        try:
            return client.responses.create(**settings)  # expect: warning
        except ReloadError:
            continue
