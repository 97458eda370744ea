import time

import openai


def draft_plans(task_text, how_many):
    while True:
        try:
            batch = openai.Completion.create(  # expect: warning "no cap and no backoff"
                model="gpt-3.5-turbo-instruct", prompt=task_text, n=how_many, max_tokens=400
            )
            break
        except (openai.error.APIConnectionError, openai.error.RateLimitError):
            time.sleep(45)
    return [option["text"] for option in batch["choices"]]
