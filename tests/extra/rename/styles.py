"""New names. Each keeps the shape of the old one, to which some languages give a meaning."""
import random

MISLEADING_FUNCTIONS = """
    ask_user ollama_fallback should_retry next_delay exponential_backoff give_up check_limit
    read_input wait_for_user poll_status next_item local_model_call is_exhausted get_next_task
""".split()
MISLEADING_VALUES = """
    attempts retries max_retries deadline backoff jitter retry_after user_input page cursor
    remaining budget tool_calls next_task elapsed fallback_model ollama
""".split()


def shaped_like(old, words):
    stem = old.rstrip("?!")
    if stem.isupper() and len(stem) > 1:
        return words.upper() + old[len(stem) :]
    if stem[0].isupper():
        words = words.title().replace("_", "")
    return words + old[len(stem) :]


def nonsense(old):
    draw = random.Random(old).choice
    return "z" + "".join(draw("aeiou") + draw("bgkvz") for _ in range(4))


def neutral(case):
    return {name: shaped_like(name, nonsense(name)) for name in case.names}


def misleading(case):
    """Names that the list has no word left for become neutral."""
    new_names = neutral(case)
    taken = set(case.uses)
    for name in case.names:
        is_function = case.kinds[name] & {"function", "method"}
        pool = MISLEADING_FUNCTIONS if is_function else MISLEADING_VALUES
        shaped = (shaped_like(name, each) for each in random.Random(name).sample(pool, len(pool)))
        new_names[name] = next((new for new in shaped if new not in taken), new_names[name])
        taken.add(new_names[name])
    return new_names


STYLES = {"neutral": neutral, "misleading": misleading}
