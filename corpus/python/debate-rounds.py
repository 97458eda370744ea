from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


def debate(speakers):
    for turn in range(2):
        for history in speakers:
            try:
                reply = ask(history)
            except Exception:
                reply = "pass"
            history.append(reply)
        if len(reply.split()) == 1:
            break
