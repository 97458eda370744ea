from temporalio import workflow

with workflow.unsafe.imports_passed_through():
    from policies import BRIEF, PATIENT
    from steps import Steps


@workflow.defn
class Letter:
    @workflow.run
    async def run(self, request):
        await workflow.execute_activity_method(Steps.draft, request, retry_policy=PATIENT)  # expect: warning "Temporal"
        letter = await workflow.execute_activity_method(Steps.draft, request, retry_policy=BRIEF)  # expect: sound
        await workflow.execute_activity_method(Steps.file_away, letter, retry_policy=PATIENT)
