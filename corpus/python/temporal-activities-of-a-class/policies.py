from temporalio.common import RetryPolicy

PATIENT = RetryPolicy(non_retryable_error_types=["BadRequestError"])
BRIEF = RetryPolicy(maximum_attempts=3)
