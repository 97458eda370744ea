import requests


class OpenRouterTransport:
    def __init__(self, url):
        self.url = url

    def send(self, payload):
        while True:
            response = requests.post(self.url, json=payload)  # expect: warning
            if response.status_code == 429:
                continue
            return response.json()["choices"][0]["message"]["content"]
