from openai import OpenAI

client = OpenAI()


class C:
    def __init__(self):
        self.n = 0

    def bump(self):
        self.n += 1

    def spent(self):
        return self.n >= 3

    def f(self, p):
        while True:
            try:
                return client.responses.create(model="m", input=p)  # expect: info
            except Exception:
                self.bump()
                if self.spent():
                    raise
