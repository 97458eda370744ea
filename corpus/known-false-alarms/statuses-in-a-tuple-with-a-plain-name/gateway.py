import asyncio

from transport import send

ALLOWANCE = 4
THROTTLED = (429, 503)
WORTH_REPEATING = THROTTLED + (500,)


class Gateway:
    def __init__(self, root, key):
        self.root = root
        self.auth = {"Authorization": f"Bearer {key}"}

    async def _persist(self, **options):
        allowed = ALLOWANCE
        used = 0
        while True:
            used += 1
            reply = await send(**options)
            if reply.status not in WORTH_REPEATING:
                return reply
            if reply.status in THROTTLED:
                allowed += 1
            await asyncio.sleep(0.4)
        reply.raise_for_status()

    async def chat(self, **body):
        reply = await self._persist(
            method="POST", url=f"{self.root}/chat/completions", json=body, headers=self.auth
        )  # expect: warning
        reply.raise_for_status()
        return await reply.json()
