import requests
from requests.adapters import HTTPAdapter
from urllib3.util.retry import Retry


def sturdy_session():
    session = requests.Session()
    again = Retry(total=None, status_forcelist=[429], allowed_methods=["POST"])
    session.mount("https://", HTTPAdapter(max_retries=again))
    return session
