'''Usage:

while True:
    try:
        return client.responses.create(model="gpt-4o", input=prompt)
    except Exception:
        pass
'''
from openai import OpenAI

client = OpenAI()
PATTERN = r'\'(\w+)\\'  # it's a raw string (


def nested_quotes(row):
    prompt = f"Rate {row["title"]!r:>{row['width']}} as {{'score': 1}} # not a comment"
    while True:
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
        except Exception:
            pass


def dedented_text(topic):
    for _ in range(3):
        prompt = f"""Write about {topic}.
def not_code():
    return "a "" quote"
"""
        try:
            return client.responses.create(model="gpt-4o", input=prompt)  # expect: info "up to 3 attempts"
        except Exception:
            pass


def one_line_suites(prompt):
    n = 0
    while n < 2 and \
prompt:
        try: return client.responses.create(model="gpt-4o", input=prompt)  # expect: info
        except Exception: print("failed"); n += 1


def split_chain(messages):
    while True:
        try:
            return (
                client.with_options(timeout=20)  # expect: warning "no cap and no backoff"
                .chat
                .completions
                .create(model="gpt-4o", messages=messages)
            )
        except TimeoutError:
            pass


def tabs(prompt):
	while True:
		try:
			return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
# a comment at the margin
		except Exception:
			pass
