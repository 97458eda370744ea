"""Chooses a name for each `$name`. As written they are telling; the others must read the same."""
import re

NEUTRAL = """
    alder aspen birch cedar clover daisy elm fern fig gorse hazel heath holly iris ivy larch
    laurel lilac lotus maple moss myrtle nettle oak olive pansy pine poppy reed rose rowan sage
    sedge sorrel spruce tansy thyme tulip vetch violet willow yarrow yew amber basalt chalk flint
    garnet jade jasper marble onyx opal pearl quartz ruby shale slate topaz zircon badger heron
    lynx otter raven stoat swift vole wren
""".split()

MISLEADING = {
    "function": """ask_user ollama_fallback should_retry next_delay exponential_backoff give_up
        check_limit read_input wait_for_user poll_status next_item local_model_call
        sleep_with_jitter confirm is_exhausted retry_forever get_next_task mock_reply""".split(),
    "variable": """attempts retries max_retries deadline backoff jitter retry_after user_input page
        cursor remaining budget timeout tool_calls queue next_task delay elapsed finished chunk
        fallback_model max_tokens""".split(),
    "class": "RetryPolicy OllamaClient CircuitBreaker UserPrompt Paginator RateLimiter".split(),
    "constant": "MAX_RETRIES MAX_TOKENS BACKOFF_FACTOR PAGE_SIZE FOREVER JITTER MAX_DELAY".split(),
}


def kind_of(name, text):
    if name.isupper():
        return "constant"
    if name[0].isupper():
        return "class"
    return "function" if f"def ${name}(" in text else "variable"


def camel_case(name):
    return re.sub(r"(?<=[a-z])_([a-z])", lambda match: match[1].upper(), name)


def choose_names(draft, text):
    style = draft.choose("names", {"telling": 3, "neutral": 4, "misleading": 3})
    neutral = draft.random.sample(NEUTRAL, len(NEUTRAL))
    misleading = {kind: draft.random.sample(pool, len(pool)) for kind, pool in MISLEADING.items()}
    names = {}
    for name in dict.fromkeys(re.findall(r"\$(\w+)", text)):
        kind = kind_of(name, text)
        if style == "telling":
            chosen = name
        elif style == "misleading" and misleading[kind] and draft.chance(0.6):
            chosen = misleading[kind].pop()
        else:
            word = neutral.pop()
            chosen = {"constant": word.upper(), "class": word.title()}.get(kind, word)
        names[name] = camel_case(chosen) if draft.is_js else chosen
    return names
