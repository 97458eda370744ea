import time
from openai import OpenAI
client = OpenAI(max_retries=0)
def old(text):
    while True:
        try:
            return client.chat.completions.create(model="old", messages=text)
        except Exception:
            time.sleep(1)
