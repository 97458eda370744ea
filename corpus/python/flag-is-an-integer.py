import openai


def ask(question):
    finished = 0
    while finished == 0:
        try:
            reply = openai.ChatCompletion.create(model="gpt-4", messages=question)  # expect: warning
            finished = 1
        except Exception:
            print("again")
    return reply
