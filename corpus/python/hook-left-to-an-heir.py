import openai

client = openai.OpenAI()


class Desk:
    def note(self):
        raise NotImplementedError

    def ask(self, text):
        while True:
            try:
                return client.responses.create(model="gpt-4o", input=text)  # expect: warning
            except openai.APIError:
                self.note()
