from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


def descend(node, depth):
    dead_ends = 0
    for step in range(depth):
        children = ask(node.text)
        if children[0].valid_status is False:
            dead_ends += 1
        if dead_ends >= 2:
            break
        node = children[0]
