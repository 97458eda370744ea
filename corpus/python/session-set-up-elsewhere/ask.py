import requests

from transport import sturdy_session

URL = "https://api.openai.com/v1/responses"


def ask(body):
    return sturdy_session().post(URL, json=body)  # expect: warning "urllib3"


def ask_once(body):
    return requests.post(URL, json=body)
