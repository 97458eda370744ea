import requests

from house import portal

FALLBACK = "https://api.openai.com/v1"


def named_model(question):
    while True:
        try:
            return portal.complete(model="gpt-4o", prompt=question)  # expect: warning
        except OSError:
            continue


def own_model(question):
    while True:
        try:
            return portal.complete(model="ranker-7", prompt=question)
        except OSError:
            continue


class Grader:
    def __init__(self, address):
        self.address = address

    def deliver(self, document):
        return requests.post(self.address, json=document)

    def grade(self, essay):
        document = {"model": self.name, "messages": [{"role": "user", "content": essay}]}
        for _ in range(4):
            try:
                return self.deliver(document)  # expect: info "up to 4 attempts"
            except OSError:
                continue


def probe(address):
    root = address.removesuffix("/v1/chat/completions")
    for _ in range(3):
        reply = requests.post(root + "/warm")
        if reply.ok:
            return reply
