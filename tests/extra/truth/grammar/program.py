"""Puts the parts together. The program begins at `main(prompt)`."""
import random
from dataclasses import dataclass

from . import clients, failures, forms
from .draft import Draft, assignments, commas, lines, suite
from .look_alikes import look_alike
from .render import render


@dataclass
class Program:
    name: str
    is_js: bool
    features: dict
    files: dict


def define(draft, function, is_method=False):
    parameters = commas("self" if is_method else "", function.parameters)
    return suite(f"async def {function.name}({parameters})", draft.declarations, function.body)


def add_work(draft, function, decorator=""):
    home = draft.methods if draft.in_class else draft.definitions
    home.append(lines(decorator, define(draft, function, draft.in_class)))


def add_general(draft, definitions):
    """A function that shares a global variable stays in that variable's file."""
    (draft.definitions if draft.declarations else draft.helpers).extend(definitions)


def inline(draft, request, work):
    for function in forms.retry(draft, request, work, "self." if draft.in_class else ""):
        add_work(draft, function)
    return "$with_retries", draft.argument


def wrapper(draft, request, work):
    handed_on = clients.Request("await $operation()", request.text)
    functions = forms.retry(draft, handed_on, ["$operation"])
    add_general(draft, [define(draft, function) for function in functions])
    if draft.chance(0.6):
        closure, operation = "", "lambda: " + request.call.removeprefix("await ")
    else:
        closure, operation = suite("async def $send()", f"return {request.call}"), "$send"
    use = f"return await $with_retries({commas(operation, draft.argument)})"
    add_work(draft, forms.Function("$summarise", commas(*work), lines(request.setup, closure, use)))
    return "$summarise", ""


def runner_object(draft, request, work):
    handed_on = clients.Request("await $operation()", request.text)
    functions = forms.retry(draft, handed_on, ["$operation"], "self.")
    add_general(
        draft, [suite("class $Retrier", *(define(draft, each, True) for each in functions))]
    )
    operation = "lambda: " + request.call.removeprefix("await ")
    use = f"return await $retrier.$with_retries({commas(operation, draft.argument)})"
    body = lines(request.setup, "$retrier = $Retrier()", use)
    add_work(draft, forms.Function("$summarise", commas(*work), body))
    return "$summarise", ""


def decorator(draft, request, work):
    handed_on = clients.Request("await $operation(*$args)", request.text)
    functions = forms.retry(draft, handed_on, ["$args"])
    entry = functions[0]
    if draft.is_loop:
        entry.parameters = "*$args"
        inner = [define(draft, entry), "return $with_retries"]
    else:
        start = f"return await $with_retries({commas('$args', *draft.parameters)})"
        inner = [define(draft, function) for function in functions]
        inner += [suite("async def $wrapped(*$args)", start), "return $wrapped"]
    if draft.parameters:
        options = commas(*(f"{name}={value}" for name, value in draft.parameters.items()))
        decorate = suite("def $decorate($operation)", *inner)
        draft.helper(suite(f"def $retrying({options})", decorate, "return $decorate"))
        use = f"@$retrying({draft.argument})"
    else:
        draft.helper(suite("def $retrying($operation)", *inner))
        use = "@$retrying"
    body = lines(request.setup, f"return {request.call}")
    add_work(draft, forms.Function("$summarise", commas(*work), body), use)
    return "$summarise", ""


def no_retry(draft, request, work):
    body = look_alike(draft, request)
    body = lines(request.setup, assignments(draft.state), body)
    add_work(draft, forms.Function("$work_through", commas(*work), body))
    return "$work_through", ""


def add_main(draft, entry, argument):
    if draft.in_class:
        create = f"def __init__({commas('self', *draft.injected)})"
        members = [suite(create, assignments(draft.fields)), *draft.methods]
        draft.definitions.append(suite("class $Service", *members))
        entry = f"$Service({commas(*draft.injected.values())}).{entry}"
    call = f"await {entry}({commas('$prompt', *draft.handed.values(), argument)})"
    if draft.timeout:
        call = f"await asyncio.wait_for({call.removeprefix('await ')}, timeout={draft.timeout})"
    body = f"return {call}"
    if draft.choose("caller", {"plain": 8, "batch": 1}) == "batch":
        skip = suite("try", f"print({call})"), suite("except Exception as $error", "print($error)")
        body = suite('for $prompt in [$first, "item-9"]', *skip)
    parameter = "$first" if draft.features["caller"] == "batch" else "$prompt"
    draft.definitions.append(suite(f"async def main({parameter})", body))


def write_program(seed, number):
    """The same seed and number always give the same program."""
    draft = Draft(random.Random(f"{seed}/{number}"))
    ways = {
        "inline": inline,
        "wrapper": wrapper,
        "runner": runner_object,
        "decorator": decorator,
        "look-alike": no_retry,
    }
    weights = {"inline": 11, "wrapper": 3.5, "runner": 1, "decorator": 2.5, "look-alike": 2.5}
    draft.packaging = draft.choose("packaging", weights)
    draft.in_class = draft.chance(0.3) and not (draft.is_js and draft.packaging == "decorator")
    by_status = draft.packaging != "look-alike" and failures.choose_kind(draft) == "status"
    request = clients.http_request(draft) if by_status else clients.sdk_request(draft)
    add_main(draft, *ways[draft.packaging](draft, request, ["$prompt", *draft.handed]))
    files = render(draft)
    return Program(f"p{number:05}", draft.is_js, draft.features, files)
