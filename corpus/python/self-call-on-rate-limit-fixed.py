import random
import time

import anthropic


class Annotator:
    def __init__(self):
        self.claude = anthropic.Anthropic(max_retries=0)

    def describe(self, snippet, depth=0):
        try:
            note = self.claude.messages.create(  # expect: sound
                model="claude-sonnet-4-5",
                max_tokens=600,
                messages=[{"role": "user", "content": f"Describe this code:\n{snippet}"}],
            )
            return note.content[0].text
        except anthropic.RateLimitError:
            if depth >= 4:
                raise
            time.sleep(2 ** depth + random.random())
            return self.describe(snippet, depth + 1)
