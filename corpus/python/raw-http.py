import asyncio
import time

import httpx
import requests

API = "https://api.openai.com/v1"
CHAT_URL = f"{API}/chat/completions"
CLAUDE_URL = "https://api.anthropic.com/v1/messages"


def until_200(body, headers):
    while True:
        response = requests.post(CHAT_URL, json=body, headers=headers)  # expect: warning "no cap and no backoff"
        if response.status_code == 200:
            return response.json()
        time.sleep(2)


def raising(body, headers):
    for _ in range(3):
        try:
            response = requests.post(CLAUDE_URL, json=body, headers=headers, timeout=60)  # expect: info "up to 3 attempts"
            response.raise_for_status()
            return response.json()
        except requests.RequestException:
            continue


async def gemini(model, body):
    url = f"https://generativelanguage.googleapis.com/v1beta/models/{model}:generateContent"
    async with httpx.AsyncClient() as http:
        for n in range(5):
            response = await http.post(url, json=body)  # expect: sound
            if response.status_code != 429:
                return response.json()
            await asyncio.sleep(2**n)


def list_models(headers):
    while True:
        response = requests.get(f"{API}/models", headers=headers)
        if response.ok:
            return response.json()


def count_tokens(body, headers):
    while True:
        response = requests.post("https://api.anthropic.com/v1/messages/count_tokens", json=body, headers=headers)
        if response.ok:
            return response.json()
