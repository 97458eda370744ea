import helpdesk.llm.gateway as gw
from helpdesk import tickets
from helpdesk.llm import complete, known_models

from . import llm
from .llm.gateway import complete as ask_model


def through_a_re_export(text):
    while True:
        try:
            return complete(text)  # expect: warning "no cap and no backoff"
        except Exception:
            pass


def through_an_alias(text):
    for _ in range(3):
        try:
            return ask_model(text)  # expect: info "up to 3 attempts"
        except Exception:
            pass


def through_a_module_alias(text):
    while True:
        try:
            return gw.complete(text)  # expect: warning "no cap and no backoff"
        except Exception:
            pass


def through_a_package(text):
    while True:
        try:
            return llm.complete(text)  # expect: warning "no cap and no backoff"
        except Exception:
            pass


def same_name_elsewhere(ticket):
    while True:
        try:
            return tickets.complete(ticket)
        except Exception:
            pass


def free_neighbour():
    while True:
        try:
            return known_models()
        except Exception:
            pass
