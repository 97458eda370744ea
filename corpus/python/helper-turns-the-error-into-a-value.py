import openai

client = openai.OpenAI()


def settle(action):
    try:
        return {"value": action(), "problem": None}
    except openai.APIError as error:
        return {"value": None, "problem": error}


def ask(text):
    while True:
        outcome = settle(lambda: client.responses.create(model="gpt-4o", input=text))  # expect: warning
        if outcome["problem"] is None:
            return outcome["value"]
