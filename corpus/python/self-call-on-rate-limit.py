import time

import anthropic


class Annotator:
    def __init__(self):
        self.claude = anthropic.Anthropic()

    def describe(self, snippet):
        try:
            note = self.claude.messages.create(  # expect: warning
                model="claude-sonnet-4-5",
                max_tokens=600,
                messages=[{"role": "user", "content": f"Describe this code:\n{snippet}"}],
            )
            return note.content[0].text
        except anthropic.RateLimitError as limited:
            time.sleep(float(limited.response.headers.get("retry-after", 30)))
            return self.describe(snippet)
