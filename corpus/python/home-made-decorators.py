import asyncio
import functools
import time

from anthropic import Anthropic, AsyncAnthropic

claude = Anthropic()
async_claude = AsyncAnthropic()


def stubborn(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        while True:
            try:
                return function(*args, **kwargs)
            except Exception:
                time.sleep(5)

    return wrapper


def resilient(rounds=4):
    def decorate(function):
        async def wrapper(*args, **kwargs):
            for _ in range(rounds):
                try:
                    return await function(*args, **kwargs)
                except Exception as error:
                    last = error
                    await asyncio.sleep(1)
            raise last

        return wrapper

    return decorate


def easing(rounds=5, first=1, factor=2):
    def decorate(function):
        def wrapper(*args, **kwargs):
            seconds = first
            for _ in range(rounds - 1):
                try:
                    return function(*args, **kwargs)
                except Exception:
                    time.sleep(seconds)
                    seconds *= factor
            return function(*args, **kwargs)

        return wrapper

    return decorate


def log_retry_hint(function):
    def wrapper(*args, **kwargs):
        try:
            return function(*args, **kwargs)
        except Exception:
            print("failed; please retry")
            raise

    return wrapper


@stubborn
def title(request):
    return claude.messages.create(**request)  # expect: warning "no cap and no backoff"


@resilient()
async def outline(request):
    return await async_claude.messages.create(**request)  # expect: info "up to 4 attempts"


@resilient(rounds=2)
async def abstract(request):
    return await async_claude.messages.create(**request)  # expect: info "up to 2 attempts"


@easing()
def body(request):
    return claude.messages.create(**request)  # expect: sound


@easing(factor=1)
def footnotes(request):
    return claude.messages.create(**request)  # expect: info


@log_retry_hint
def index(request):
    return claude.messages.create(**request)


@stubborn
def load(path):
    with open(path) as file:
        return file.read()
