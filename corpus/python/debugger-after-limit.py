import pdb

from openai import OpenAI

client = OpenAI()


# Past the limit, each round waits for a person.
def headline(article):
    misses = 0
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=article)  # expect: info
        except Exception:
            misses += 1
            if misses < 4:
                continue
            pdb.set_trace()
