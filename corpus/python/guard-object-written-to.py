from openai import OpenAI

client = OpenAI()


def f(p, stats):
    while True:
        try:
            return client.responses.create(model="m", input=p)  # expect: warning
        except Exception:
            if stats.enabled:
                stats.enabled_seen = 1
            if stats:
                stats["last"] = "x"
                continue
            raise
