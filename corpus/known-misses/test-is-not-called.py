import openai

client = openai.OpenAI()


class Purse:
    coins = 3

    def has_coins(self):
        return self.coins > 0


def ask(text):
    purse = Purse()
    while purse.has_coins:
        try:
            return client.responses.create(model="gpt-4o", input=text)  # expect: warning
        except openai.APIError:
            purse.coins -= 1
