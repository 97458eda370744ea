from openai import APIError, OpenAI

client = OpenAI()


class Purse:
    def __init__(self, coins):
        self.coins = coins
        self.receipts = 0

    def pay(self):
        self.coins -= 1

    def stamp(self):
        self.receipts += 1

    @property
    def empty(self):
        return self.coins <= 0


def title(text):
    purse = Purse(4)
    while not purse.empty:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: info
        except APIError:
            purse.pay()


def steps_another_field(text):
    purse = Purse(4)
    while not purse.empty:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError:
            purse.stamp()


def new_object_each_round(text):
    while True:
        purse = Purse(4)
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except APIError:
            purse.pay()
            if purse.empty:
                raise
