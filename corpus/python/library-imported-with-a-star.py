import openai
from tenacity import *

client = openai.OpenAI()


@retry()
def endless(text):
    return client.responses.create(model="gpt-4o", input=text)  # expect: warning


@retry(stop=stop_after_attempt(3), wait=wait_exponential())
def sound(text):
    return client.responses.create(model="gpt-4o", input=text)  # expect: sound
