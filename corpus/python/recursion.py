import time

import openai

client = openai.OpenAI()


def bottomless(prompt):
    try:
        return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
    except openai.APIError:
        time.sleep(10)
        return bottomless(prompt)


def counts_down(prompt, left=3):
    try:
        return client.responses.create(model="gpt-4o", input=prompt)  # expect: info
    except openai.APIError:
        if left == 0:
            raise
        return counts_down(prompt, left - 1)


def counts_up_by_keyword(prompt, model="gpt-4o", depth=0):
    try:
        return client.responses.create(model=model, input=prompt)  # expect: sound
    except openai.APIError:
        if depth < 4:
            time.sleep(2**depth)
            return counts_up_by_keyword(prompt, depth=depth + 1)
        raise


def count_in_the_wrong_place(prompt, temperature=0, retries=0):
    try:
        return client.responses.create(model="gpt-4o", input=prompt, temperature=temperature)  # expect: warning "no cap and no backoff"
    except openai.APIError:
        if retries >= 3:
            raise
        return count_in_the_wrong_place(prompt, retries + 1)


def count_not_handed_on(prompt, retries=3):
    try:
        return client.responses.create(model="gpt-4o", input=prompt)  # expect: warning "no cap and no backoff"
    except openai.APIError:
        if retries <= 0:
            raise
        retries -= 1
        return count_not_handed_on(prompt)


def on_an_empty_answer(prompt):
    text = client.responses.create(model="gpt-4o", input=prompt).output_text  # expect: warning "no cap and no backoff"
    if not text:
        return on_an_empty_answer(prompt)
    return text


def only_once_more(prompt, again=True):
    try:
        return client.responses.create(model="gpt-4o", input=prompt)  # expect: info
    except openai.APIError:
        if again:
            return only_once_more(prompt, again=False)
        raise
