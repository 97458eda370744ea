from openai import OpenAI

client = OpenAI()


def counted_under_the_same_test(prompt):
    misses = 0
    while True:
        reply = client.responses.create(model="gpt-4o", input=prompt)  # expect: info
        if len(reply.output_text) == 0:
            misses += 1
        if misses > 3:
            raise RuntimeError("no answer")
        if len(reply.output_text) == 0:
            continue
        return reply.output_text


def counted_under_another_test(prompt):
    misses = 0
    while True:
        reply = client.responses.create(model="gpt-4o", input=prompt)  # expect: warning
        if reply.error:
            misses += 1
        if misses > 3:
            raise RuntimeError("no answer")
        if len(reply.output_text) == 0:
            continue
        return reply.output_text
