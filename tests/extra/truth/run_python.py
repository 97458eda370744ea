"""Runs Python programs in this process, with fakes for every module that reaches outside it.

`run_javascript.mjs` does the same for JavaScript. A run is the list of the paid requests, each as
[what was asked, the wait before it], and whether it had to be stopped.
"""
import builtins
import inspect
import json
import math
import re
import signal
import warnings
from collections import Counter
from pathlib import Path
from types import SimpleNamespace as Fake

RULES = json.loads(Path(__file__).with_name("weather.json").read_text())
HARMLESS_MODULES = (
    "contextlib",
    "dataclasses",
    "functools",
    "itertools",
    "json",
    "sys",
    "warnings",
)
SECONDS_UNTIL_HUNG = 60


class Stopped(BaseException):
    """Passes through the program's handlers."""


class ApiError(Exception):
    def __init__(self, status):
        super().__init__(f"Error code: {status}")
        self.status_code = status


class RateLimitError(ApiError):
    pass


class Cancelled(BaseException):
    """Ends the work whose time is up."""


class World:
    """The provider, the clock and the person of one run. The provider answers as `weather` says."""

    def __init__(self, weather, is_async):
        self.weather, self.is_async = weather, is_async
        self.now = self.last_reply = 1000.0
        self.sent = self.questions = self.draws = 0
        self.deadline = math.inf
        self.requests = []
        self.repeats = Counter()

    def request(self, body, is_paid=True):
        if self.now > self.deadline:
            raise Cancelled
        subject = (*re.findall(r"item-\d+|gpt-[\w.]+", str(body)), self.questions)
        self.repeats[subject] += 1
        if self.repeats[subject] > RULES["mostRepeats"]:
            raise Stopped
        if is_paid:
            self.requests.append([subject, self.now - self.last_reply])
        self.sent += 1
        self.now = self.last_reply = self.now + 1
        return self.weather[(self.sent - 1) % len(self.weather)]

    def sleep(self, seconds):
        self.now += min(seconds, 1e6)

    async def wait_for(self, work, timeout):
        self.deadline = self.now + (timeout or math.inf)
        try:
            return await work
        except Cancelled:
            raise TimeoutError from None

    def random(self):
        self.draws += 1
        return self.draws / (self.draws + 5)

    def input(self, question):
        self.questions += 1
        return f"item-{self.questions}" if self.questions < 4 else "quit"

    def client(self, base_url="", **options):
        def create(prompt=None, **body):
            outcome = self.request([prompt, body], "localhost" not in base_url)
            if isinstance(outcome, int):
                raise (RateLimitError if outcome == 429 else ApiError)(outcome)
            text = RULES["texts"][outcome]
            content = text if prompt else [Fake(text=text)]
            choices = [Fake(message=Fake(content=text))]
            return Fake(choices=choices, output_text=text, content=content)

        calls = Fake(create=awaitable(create) if self.is_async else create)
        chain = {"invoke": create, "ainvoke": awaitable(create)}
        return Fake(chat=Fake(completions=calls), responses=calls, messages=calls, **chain)

    def post(self, url, json, timeout=None):
        outcome = self.request(json)
        status = outcome if isinstance(outcome, int) else 200
        headers = {"retry-after": str(self.sent)}
        ok = status == 200
        return Fake(status_code=status, ok=ok, is_success=ok, headers=headers, json=dict)

    def modules(self):
        client, errors = self.client, {"APIError": ApiError, "RateLimitError": RateLimitError}
        return {
            "openai": Fake(OpenAI=client, AsyncOpenAI=client, **errors),
            "anthropic": Fake(Anthropic=client, AsyncAnthropic=client, **errors),
            "langchain_openai": Fake(ChatOpenAI=client),
            "requests": Fake(post=self.post),
            "httpx": Fake(AsyncClient=lambda: Fake(post=awaitable(self.post))),
            "time": Fake(sleep=self.sleep, time=lambda: self.now, monotonic=lambda: self.now),
            "asyncio": Fake(sleep=awaitable(self.sleep), wait_for=self.wait_for),
            "random": Fake(random=self.random, uniform=lambda least, most: least + self.random()),
            "os": Fake(environ={}),
        }


def awaitable(function):
    async def call(*arguments, **options):
        return function(*arguments, **options)

    return call


def run_once(codes, world):
    modules = world.modules()

    def load(name, *unused):
        if name in HARMLESS_MODULES:
            return __import__(name)
        if name not in modules:
            names = {"__builtins__": {**vars(builtins), **replaced}, "__name__": __name__}
            exec(codes[name], names)
            modules[name] = Fake(**names)
        return modules[name]

    replaced = {"__import__": load, "input": world.input, "print": lambda *values: None}
    stopped, mistake = False, None
    try:
        result = load("app").main("item-0")
        if inspect.iscoroutine(result):
            result.send(None)
    except Stopped:
        stopped = True
    except (StopIteration, SystemExit, ApiError, RuntimeError, TimeoutError):
        pass
    except Exception as error:
        mistake = repr(error)
    return {"requests": world.requests, "stopped": stopped, "mistake": mistake}


def run(program):
    """Gives a run for each weather."""

    def hung(*unused):
        raise KeyboardInterrupt(f"{program.name} goes round without a request")

    warnings.filterwarnings("ignore", "coroutine .* was never awaited")
    signal.signal(signal.SIGALRM, hung)
    signal.alarm(SECONDS_UNTIL_HUNG)
    sources = {name[:-3]: text for name, text in program.files.items() if name.endswith(".py")}
    codes = {
        name: compile(text, f"{program.name}/{name}.py", "exec") for name, text in sources.items()
    }
    is_async = program.features["language"] == "async python"
    runs = {
        name: run_once(codes, World(each, is_async)) for name, each in RULES["weathers"].items()
    }
    signal.alarm(0)
    return runs
