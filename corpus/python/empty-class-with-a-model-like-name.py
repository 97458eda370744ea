from openai import OpenAI

client = OpenAI()


class Summariser:
    def __call__(self, p):
        return client.responses.create(model="m", input=p)


class ModelConfig:
    pass


def load():
    while True:
        try:
            return ModelConfig()
        except OSError:
            continue
