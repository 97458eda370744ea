import asyncio
import itertools
import time

import anthropic

claude = anthropic.Anthropic()
async_claude = anthropic.AsyncAnthropic()


def until_flag(request):
    done = False
    while not done:
        try:
            reply = claude.messages.create(**request)  # expect: warning "no cap and no backoff"
            done = True
        except anthropic.APIError:
            time.sleep(5)
    return reply


def until_value(request):
    reply = None
    while reply is None:
        try:
            reply = claude.messages.create(**request)  # expect: warning "no cap and no backoff"
        except anthropic.APIError:
            pass
    return reply


def endless_count(request):
    for n in itertools.count(1):
        try:
            return claude.messages.create(**request)  # expect: warning "with no cap ("
        except anthropic.RateLimitError:
            time.sleep(min(2**n, 60))


def for_else(request):
    for _ in range(1, 4):
        try:
            reply = claude.messages.create(**request)  # expect: info "up to 3 attempts"
        except anthropic.APIError:
            time.sleep(1)
        else:
            break
    else:
        raise RuntimeError("no reply")
    return reply


async def awaited(request):
    while 1:
        try:
            return await async_claude.messages.create(**request)  # expect: warning "no cap and no backoff"
        except anthropic.APIConnectionError:
            await asyncio.sleep(0.5)


def streamed(request):
    while True:
        try:
            with claude.messages.stream(**request) as stream:  # expect: warning "no cap and no backoff"
                return "".join(stream.text_stream)
        except anthropic.APIError:
            continue


def handler_leaves(request):
    while True:
        try:
            return claude.messages.create(**request)
        except anthropic.APIError as error:
            raise RuntimeError("no reply") from error
