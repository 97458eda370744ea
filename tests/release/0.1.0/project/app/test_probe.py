import time
from openai import OpenAI
client = OpenAI(max_retries=0)
def probe(text):
    for attempt in range(3):
        try:
            return client.chat.completions.create(model="probe", messages=text)
        except Exception:
            time.sleep(1)
