from openai import OpenAI

client = OpenAI()


def ask(text):
    return client.responses.create(model="gpt-4o", input=text).output_text


def write_parts(story, parts):
    for part in range(2, parts + 1):
        for attempt in range(2):
            try:
                more = ask(story)  # expect: info "up to 2 attempts"
                story += more
                if more.endswith("END"):
                    return story
                break
            except TimeoutError:
                continue
    return story
