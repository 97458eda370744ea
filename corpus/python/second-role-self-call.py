from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


def rewrite(text, stage="draft"):
    result = None
    retries = 3
    while result is None and retries > 0:
        try:
            result = ask(stage + text)  # expect: info
        except ValueError:
            pass
        retries -= 1
    if stage == "draft":
        return rewrite(result, stage="polish")
    if type(result) is not str:
        result = "failed"
    return result
