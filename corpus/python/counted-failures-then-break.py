from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


def choose(question, options, max_retries):
    retry_count = 0
    while retry_count < max_retries:
        reply = ask(question)  # expect: info
        try:
            name = json.loads(reply)["name"]
        except Exception:
            retry_count += 1
            continue
        used = False
        for option in options:
            if name in option:
                used = True
                break
        if used:
            retry_count += 1
            continue
        break
