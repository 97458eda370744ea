import sqlite3
import time

import anthropic
import ollama
import requests
from twilio.rest import Client

claude = anthropic.Anthropic()
sms = Client()


def text_someone(number, body):
    while True:
        try:
            return sms.messages.create(to=number, from_="+15005550006", body=body)
        except Exception:
            time.sleep(1)


def count_tokens(messages):
    while True:
        try:
            return claude.messages.count_tokens(model="claude-sonnet-4-5", messages=messages)
        except anthropic.APIError:
            time.sleep(1)


def ask(messages):
    while True:
        try:
            return claude.messages.create(model="claude-sonnet-4-5", max_tokens=99, messages=messages)  # expect: warning "no cap and no backoff"
        except anthropic.APIError:
            time.sleep(1)


def ask_locally(messages):
    while True:
        try:
            return ollama.chat(model="llama3", messages=messages)
        except ollama.ResponseError:
            time.sleep(1)


def run_command(context, command):
    while True:
        try:
            return context.invoke(command)
        except OSError:
            time.sleep(1)


def notify(event):
    while True:
        if requests.post("https://hooks.example.com/events", json=event).ok:
            return


def ask_then_store(db, messages):
    reply = claude.messages.create(model="claude-sonnet-4-5", max_tokens=99, messages=messages)
    while True:
        try:
            return db.execute("insert into replies values (?)", [reply.content[0].text])
        except sqlite3.OperationalError:
            time.sleep(1)
