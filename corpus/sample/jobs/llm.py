from anthropic import Anthropic

claude = Anthropic()


def ask(prompt):
    reply = claude.messages.create(
        model="claude-sonnet-4-5",
        max_tokens=300,
        messages=[{"role": "user", "content": prompt}],
    )
    return reply.content[0].text
