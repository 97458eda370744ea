from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


def solve(question, patience):
    success = False
    count = 0
    while count < patience and not success:
        answer = ask(question)  # expect: info
        found = re.findall(r"Result: (\d+)", answer)
        if len(found) > 0:
            success = True
        count += 1
    return answer
