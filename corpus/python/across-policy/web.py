import requests


def post_until_ok(url, body):
    while True:
        response = requests.post(url, json=body)
        if response.ok:
            return response.json()
