from openai import AsyncOpenAI
from temporalio import activity


class Steps:
    def __init__(self):
        self.client = AsyncOpenAI()

    @activity.defn
    async def draft(self, request):
        return await self.client.responses.create(**request)

    @activity.defn
    async def file_away(self, letter):
        return len(letter)
