import random
import time

import openai

api = openai.OpenAI(max_retries=0)


def draft_plans(task_text, how_many):
    for round_no in range(5):
        try:
            batch = api.completions.create(  # expect: sound
                model="gpt-3.5-turbo-instruct", prompt=task_text, n=how_many, max_tokens=400
            )
            break
        except (openai.APIConnectionError, openai.RateLimitError):
            time.sleep(2 ** round_no + random.random())
    else:
        raise RuntimeError("planner is unavailable")
    return [option.text for option in batch.choices]
