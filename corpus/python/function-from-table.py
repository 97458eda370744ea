from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


BACKENDS = {"gpt": {"send": ask}}


def dispatch(name, text):
    send = BACKENDS[name]["send"]
    return send(text)


def insist(name, text):
    while True:
        try:
            return dispatch(name, text)  # expect: warning
        except Exception:
            time.sleep(5)
