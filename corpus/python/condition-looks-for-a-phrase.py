from openai import OpenAI

client = OpenAI()


def ask(prompt):
    return client.responses.create(model="gpt-4o", input=prompt).output_text


def pick(prompt):
    verdict = ""
    while "Winner: A" not in verdict and "Winner: B" not in verdict:
        verdict = ask(prompt)  # expect: warning
    return verdict


def pick_with_limit(prompt):
    verdict = ask(prompt)
    rounds = 0
    while "Winner: A" not in verdict and "Winner: B" not in verdict:
        assert rounds < 4
        verdict = ask(prompt)  # expect: info
        rounds = rounds + 1
    return verdict
