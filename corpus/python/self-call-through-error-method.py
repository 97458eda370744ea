# Missed: the way back to the call leads through a second function.
import time

from openai import OpenAI


class Helpdesk:
    def __init__(self):
        self.client = OpenAI()

    def answer(self, ticket, tries=0):
        try:
            return self.client.responses.create(model="gpt-4o", input=ticket)  # expect: info
        except Exception as error:
            return self._recover(error, ticket, tries)

    def _recover(self, error, ticket, tries):
        again = tries < 3
        if isinstance(error, TimeoutError):
            if again:
                time.sleep(4)
        else:
            again = False
        if again:
            return self.answer(ticket, tries + 1)
        return None
