import openai

client = openai.OpenAI()


class Desk:
    faults = 0

    @classmethod
    def ask(cls, text):
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except openai.APIError:
            Desk.faults += 1
            if cls.faults > 3:
                raise
            return cls.ask(text)
