from transport import OpenRouterTransport

DEFAULTS = {"api": {"url": "https://openrouter.ai/api/v1/chat/completions"}}


def build(overrides):
    settings = {**DEFAULTS, **overrides}
    return OpenRouterTransport(settings["api"]["url"])
