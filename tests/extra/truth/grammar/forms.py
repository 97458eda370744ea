"""The way round: a loop, a recursion or a cycle of calls, with the faults that lie on it."""
import ast
import re
from dataclasses import dataclass
from typing import Callable

from . import counts, failures
from .draft import assignments, commas, lines, suite
from .noise import noise
from .waits import choose_wait

FAULTS = {
    "none": 14,
    "never stepped": 2,
    "wrong direction": 2,
    "limit moves": 3,
    "limit is infinite": 1,
    "held below the limit": 1,
    "stepped in a copy": 3,
    "set instead of stepped": 1.5,
    "helper always agrees": 2,
    "giving up is caught": 0.7,
    "giving up leaves an inner loop": 0.5,
    "started again by an outer loop": 0.7,
    "test only logs": 1,
    "starts over at the limit": 1,
    "made anew each round": 1,
    "reset by every failure": 1,
    "reset by some failures": 1,
    "rewound by some failures": 1.5,
    "skipped by some failures": 1,
    "tested for some failures": 1,
    "stepped by some failures": 1,
    "reset by success, which is harmless": 1,
}
# At the top of a round, their tests would leave no retry to speak of.
TESTED_AFTER_FAILURE = ("flag", "range with a test for the last")


@dataclass
class Ending:
    success: Callable[[str], str]
    failure: Callable[[str], str]
    again: str  # goes round at once; empty if `failure` does so itself
    success_leaves: bool = True


@dataclass
class Function:
    name: str
    parameters: str
    body: str


def decided(text, special):
    """Fills in the test for special failures. A handler for one kind knows the answer already."""
    text = text.replace(counts.SPECIAL, special)
    if special not in ("True", "False"):
        return text
    tree = ast.parse(text.replace("$", "DOLLAR"))
    return ast.unparse(KnownBranches().visit(tree)).replace("DOLLAR", "$")


class KnownBranches(ast.NodeTransformer):
    def visit_If(self, node):
        self.generic_visit(node)
        if not isinstance(node.test, ast.Constant):
            return node
        return node.body if node.test.value else node.orelse


class Retry:
    """The parts of one retry. `work` names the parameters that `request` needs."""

    def __init__(self, draft, request, work, receiver):
        self.draft, self.request, self.work, self.receiver = draft, request, work, receiver
        draft.is_loop = draft.chance(0.68)
        draft.fault = draft.weighted(FAULTS)
        draft.features["fault"] = "none"
        self.count = counts.count(draft)
        self.reset = self.count.reset or assignments(draft.state)
        self.renewal = assignments(draft.state)
        self.wait = choose_wait(draft, self.count)
        self.noise = noise(draft)
        self.top = self.bottom = ""  # of each round
        self.test_follows_failure = True

    def signature(self, *more):
        defaults = (f"{name}={value}" for name, value in self.draft.parameters.items())
        return commas(*self.work, *defaults, *more)

    def give_up(self):
        draft = self.draft
        ways = {"throw": 4, "return": 2, "exit": 0.5, "helper": 1, "break": 2 * draft.is_loop}
        way = draft.choose("giving up", ways)
        if way == "helper":
            draft.helper(suite("def $give_up()", 'print("stopping")', counts.GIVE_UP))
            return "$give_up()"
        statements = {"throw": counts.GIVE_UP, "return": "return None", "exit": "sys.exit(1)"}
        return statements.get(way, way)

    def test(self):
        draft, count = self.draft, self.count
        if not count.spent:
            return count.guard
        if draft.has_fault("test only logs"):
            return suite(f"if {count.spent}", 'print("giving up")')
        if self.reset and draft.has_fault("starts over at the limit"):
            return suite(f"if {count.spent}", self.reset)
        if draft.has_fault("giving up is caught"):
            thrown = suite("try", suite(f"if {count.spent}", counts.GIVE_UP))
            return lines(thrown, suite("except Exception as $notice", "print($notice)"))
        if draft.has_fault("giving up leaves an inner loop"):
            return suite("for $sink in range(2)", suite(f"if {count.spent}", "break"))
        if draft.chance(0.15):
            return lines(f"$is_last = {count.spent}", suite("if $is_last", self.give_up()))
        return suite(f"if {count.spent}", self.give_up())

    def after_failure(self, special, again):
        draft, count = self.draft, self.count
        step, test = count.step, self.test() if self.test_follows_failure else ""
        before = after = ""
        if step and draft.has_fault("stepped by some failures"):
            step = suite(f"if {special}", step)
        elif test and draft.has_fault("tested for some failures"):
            test = suite(f"if {special}", test)
        elif (step or test) and draft.has_fault("skipped by some failures"):
            before = suite(f"if {special}", self.wait, again)
        elif count.rewind and draft.has_fault("rewound by some failures"):
            after = suite(f"if {special}", count.rewind)
        elif self.reset and draft.has_fault("reset by some failures"):
            after = suite(f"if {special}", self.reset)
        elif self.reset and draft.has_fault("reset by every failure"):
            after = self.reset
        return decided(lines(before, step, test, self.bottom, self.wait, after), special)

    def place_parts(self):
        """Moves the unrelated code, and at times the test, to the top of the round."""
        draft = self.draft
        if draft.chance(0.5):
            self.top = self.noise
        else:
            self.bottom = self.noise
        is_movable = draft.features["count"] not in TESTED_AFTER_FAILURE
        if self.test_follows_failure and is_movable and draft.chance(0.25):
            self.top = lines(self.test(), self.top)
            self.test_follows_failure = False

    def succeed(self, value, leave="return {}"):
        if self.reset and self.draft.has_fault("reset by success, which is harmless"):
            return lines(f"$answer = {value}", self.reset, leave.format("$answer"))
        return leave.format(value)

    def loop(self):
        draft, count = self.draft, self.count
        headed = bool(count.alive)
        forms = {"endless loop": 5, "loop until done": 1, "loop with a test": 4 * headed}
        forms["do while"] = 1.5 * (headed and draft.is_js)
        form = draft.choose("form", {"for loop": 1} if count.header else forms)
        self.test_follows_failure = form not in ("loop with a test", "do while")
        header = (
            count.header
            or {
                "endless loop": "while True",
                "loop until done": "while not $done",
                "loop with a test": f"while {count.alive}",
                "do while": f"while afterwards({count.alive})",
            }[form]
        )
        leave, before, after = "return {}", "", draft.any_of(counts.GIVE_UP, "return None")
        if form == "loop until done":
            leave, before = "$result = {}\n$done = True", "$result = None\n$done = False"
        elif draft.chance(0.25):
            leave, before = "$result = {}\nbreak", "$result = None"
        self.place_parts()
        if self.renewal and self.test_follows_failure and draft.has_fault("made anew each round"):
            self.top = lines(self.renewal, self.top)
        ending = Ending(
            lambda value: self.succeed(value, leave),
            lambda special: self.after_failure(special, "continue"),
            "continue",
            success_leaves=form != "loop until done",
        )
        loop = suite(header, self.top, failures.attempt(draft, self.request, ending))
        after = "return $result" if before else after
        if self.reset and not before and draft.has_fault("started again by an outer loop"):
            loop, after = suite("while True", self.renewal, loop, self.count.reset), ""
        body = lines(self.request.setup, assignments(draft.state), before, loop, after)
        return [Function("$with_retries", self.signature(), body)]

    def next_arguments(self):
        """The state as it is handed to the next round, where a simple step may be written."""
        arguments = list(self.draft.state)
        simple = re.fullmatch(r"(\$\w+) ([+-])= 1", self.count.step)
        if simple and simple[1] in arguments and "some failures" not in self.draft.fault:
            arguments[arguments.index(simple[1])] = f"{simple[1]} {simple[2]} 1"
            self.count.step = ""
        return arguments

    def recursion(self):
        draft, state = self.draft, self.draft.state
        forms = {"recursion": 5, "cycle of two": 2, "cycle of three": 1}
        others = list(forms).index(draft.choose("form", forms))
        given = commas(*self.work, *draft.parameters)
        carried = commas(given, *state)
        if all(re.fullmatch(r"[\d.]+|False|\$[A-Z_]+", value) for value in state.values()):
            first, functions = "$with_retries", []
            parameters = self.signature(*(f"{name}={value}" for name, value in state.items()))
        else:
            first, parameters = "$try_once", carried
            start = lines(assignments(state), f"return await {self.receiver}{first}({carried})")
            functions = [Function("$with_retries", self.signature(), start)]
        cycle = [first, *("$recover", "$resend")[:others]]
        back = f"return await {self.receiver}{first}({commas(given, *self.next_arguments())})"
        if state and draft.has_fault("made anew each round"):
            back = f"return await {self.receiver}$with_retries({given})"
        onward = [f"return await {self.receiver}{name}({carried})" for name in cycle[1:]] + [back]
        bodies = onward[1:]
        self.place_parts()
        parts = self.wait + self.count.step + draft.fault
        needs_the_failure = any(
            word in parts for word in ("$reply", counts.SPECIAL, "some failures")
        )
        if others and not needs_the_failure and draft.chance(0.6):
            bodies[0] = lines(self.after_failure("", ""), bodies[0])

            def failure(special):
                return onward[0]

        else:

            def failure(special):
                return lines(self.after_failure(special, onward[0]), onward[0])

        attempt = failures.attempt(draft, self.request, Ending(self.succeed, failure, ""))
        functions.append(Function(first, parameters, lines(self.request.setup, self.top, attempt)))
        return functions + [Function(name, carried, body) for name, body in zip(cycle[1:], bodies)]

    def inner_recursion(self):
        """An inner function calls itself, and the state lies in the function around it."""
        draft = self.draft
        forms = {"inner function": 1, "promise chain": draft.is_js, "timer": draft.is_js}
        form = draft.choose(
            "form", forms if draft.features["failure"] == "exception" else {"inner function": 1}
        )
        shared = lines(draft.declarations, draft.state and f"nonlocal {commas(*draft.state)}")
        self.place_parts()

        def failure(special, again="return await $go()"):
            return lines(self.after_failure(special, again), again)

        if form == "inner function":
            attempt = failures.attempt(draft, self.request, Ending(self.succeed, failure, ""))
        else:
            again = "return await $go()"
            if form == "timer":
                draft.features["wait"], self.wait = "by the timer", ""
                delay = self.count.delay or draft.any_of(
                    "1000", f"1000 * 2 ** {self.count.index or 1}"
                )
                again = f"setTimeout($go, {delay})\nreturn"
            handler = suite(
                "async def $failed($error)", shared, failure("$error.status == 429", again)
            )
            call = self.request.call.removeprefix("await ")
            chain = draft.any_of(".catch($failed)", ".then(lambda $reply: $reply, $failed)")
            attempt = lines("@inline", handler, f"return {call}{chain}")
        inner = suite("async def $go()", shared, self.top, attempt)
        body = lines(self.request.setup, assignments(draft.state), inner, "return await $go()")
        return [Function("$with_retries", self.signature(), body)]


def retry(draft, request, work, receiver=""):
    """Gives the functions of a retry of `request`. The one to call is `$with_retries`."""
    parts = Retry(draft, request, work, receiver)
    if draft.is_loop:
        return parts.loop()
    return parts.recursion() if draft.chance(0.7) else parts.inner_recursion()
