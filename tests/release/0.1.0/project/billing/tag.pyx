from acme.llm_gateway import Gateway
from acme.resilience import persist

gateway = Gateway(retries=0)


@persist(times=4)
def tag(text):
    return gateway.complete(text)
