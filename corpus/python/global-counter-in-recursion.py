import openai

failures = 0
most_failures = 3


def ask(prompt):
    global failures
    try:
        reply = openai.ChatCompletion.create(model="gpt-4", messages=prompt)  # expect: info
        failures = 0
        return reply.choices[0].message.content.strip()
    except Exception:
        if failures < most_failures:
            failures += 1
            return ask(prompt)
