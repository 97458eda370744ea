from temporalio import workflow

from runner import Runner
from settings import Settings
from steps import draft


@workflow.defn
class Letter:
    @workflow.run
    async def run(self, prompt: str) -> str:
        return await Runner(Settings()).perform(draft, prompt)  # expect: warning
