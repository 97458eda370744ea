"""How one attempt is made and found to have failed.

Each choice gives the attempt's statements. `ending.success(value)` leaves with the answer.
`ending.failure(special)` gives what follows a failure; `special` is true of some failures only.
"""
from .draft import Choices, lines, suite

attempt = Choices("detection")


def is_kind(kind):
    return lambda draft: draft.features["failure"] == kind


def choose_kind(draft):
    return draft.choose("failure", {"exception": 6, "answer": 2, "status": 2})


def sdk_errors(draft):
    """What holds the SDK's classes of error, if the program has one of those that we fake."""
    names = {"openai": "OpenAI", "anthropic": "Anthropic"}
    module = draft.features["sdk"].split()[0]
    return module in names and draft.spell(module, names[module])


def throttled(draft, error):
    status = draft.spell(f'getattr({error}, "status_code", 0)', f"{error}.status")
    return draft.any_of(f"{status} == 429", f'"429" in str({error})')


def either(draft, ending, good, bad, value, special):
    success, failure = ending.success(value), ending.failure(special)
    if not ending.success_leaves or draft.chance(0.2):
        return lines(suite(f"if {good}", success), suite("else", failure))
    if draft.chance(0.6):
        return lines(suite(f"if {good}", success), failure)
    return lines(suite(f"if {bad}", failure, ending.again), success)


@attempt.add(5, when=is_kind("exception"))
def in_the_handler(draft, request, ending):
    body = lines(f"$reply = {request.call}", ending.success(f"$reply{request.text}"))
    return lines(
        suite("try", draft.any_of(body, ending.success(request.call))),
        suite("except Exception as $error", ending.failure(throttled(draft, "$error"))),
    )


@attempt.add(2, when=is_kind("exception"))
def permanent_errors_thrown_on(draft, request, ending):
    status = draft.spell('getattr($error, "status_code", 0)', "$error.status")
    test = f"{status} in (400, 401, 403)"
    if draft.chance(0.5):
        draft.helper(suite("def $is_permanent($error)", f"return {test}"))
        test = "$is_permanent($error)"
    handler = lines(suite(f"if {test}", "raise"), ending.failure(throttled(draft, "$error")))
    return lines(
        suite("try", ending.success(request.call)), suite("except Exception as $error", handler)
    )


@attempt.add(2, when=is_kind("exception"))
def after_the_handler(draft, request, ending):
    failure = ending.failure(throttled(draft, "$last_error"))
    return lines(
        "$last_error = None",
        suite("try", ending.success(request.call)),
        suite("except Exception as $error", "$last_error = $error"),
        failure if ending.success_leaves else suite("if $last_error is not None", failure),
    )


@attempt.add(2, when=is_kind("exception"))
def success_after_the_handler(draft, request, ending):
    failure = ending.failure(throttled(draft, "$error"))
    return lines(
        suite("try", f"$reply = {request.call}"),
        suite("except Exception as $error", failure, ending.again),
        ending.success(f"$reply{request.text}"),
    )


@attempt.add(2, when=lambda draft: is_kind("answer")(draft) and "some failures" not in draft.fault)
def empty_answer(draft, request, ending):
    good, bad = draft.any_of(("$text", "not $text"), ("len($text) > 0", '$text == ""'))
    read = lines(f"$reply = {request.call}", f"$text = $reply{request.text}.strip()")
    return lines(read, either(draft, ending, good, bad, "$text", "len($text) == 0"))


@attempt.add(2, when=is_kind("answer"))
def answer_checked_by_a_helper(draft, request, ending):
    draft.helper(suite("def $is_valid($candidate)", 'return $candidate.startswith("{")'))
    read = lines(f"$reply = {request.call}", f"$text = $reply{request.text}")
    tests = "$is_valid($text)", "not $is_valid($text)"
    return lines(read, either(draft, ending, *tests, "$text", "len($text) == 0"))


@attempt.add(2, when=is_kind("answer"))
def answer_that_does_not_parse(draft, request, ending):
    return lines(
        f"$reply = {request.call}",
        f"$text = $reply{request.text}",
        suite("try", ending.success("json.loads($text)")),
        suite("except ValueError", ending.failure("len($text) == 0")),
    )


@attempt.add(when=is_kind("answer"))
def parser_gives_nothing(draft, request, ending):
    parse = suite("try", "return json.loads($raw)"), suite("except ValueError", "return None")
    draft.helper(suite("def $parse_answer($raw)", *parse))
    read = f"$reply = {request.call}", f"$text = $reply{request.text}"
    tests = "$parsed is not None", "$parsed is None"
    outcome = either(draft, ending, *tests, "$parsed", "len($text) == 0")
    return lines(*read, "$parsed = $parse_answer($text)", outcome)


@attempt.add(when=is_kind("status"))
def status(draft, request, ending):
    code = draft.spell("$reply.status_code", "$reply.status")
    ok = "$reply.is_success" if draft.is_async and not draft.is_js else "$reply.ok"
    listed = "(429, 500, 503)"
    if draft.chance(0.5):
        draft.helper(f"$RETRYABLE = {listed}")
        listed = "$RETRYABLE"
    good, bad = draft.any_of(
        (ok, f"not {ok}"),
        (f"{code} == 200", f"{code} != 200"),
        (f"{code} < 400", f"{code} >= 400"),
        (f"{code} not in {listed}", f"{code} in {listed}"),
    )
    outcome = either(draft, ending, good, bad, "$reply.json()", f"{code} == 429")
    return lines(f"$reply = {request.call}", outcome)


@attempt.add(3, when=lambda draft: is_kind("exception")(draft) and sdk_errors(draft))
def two_handlers(draft, request, ending):
    module = sdk_errors(draft)
    return lines(
        suite("try", ending.success(request.call)),
        suite(f"except {module}.RateLimitError as $error", ending.failure("True")),
        suite(f"except {module}.APIError as $error", ending.failure("False")),
    )


@attempt.add(when=lambda draft: is_kind("exception")(draft) and not draft.is_js)
def success_in_else(draft, request, ending):
    return lines(
        suite("try", f"$reply = {request.call}"),
        suite("except Exception as $error", ending.failure(throttled(draft, "$error"))),
        suite("else", ending.success("$reply")),
    )


@attempt.add(2, when=is_kind("exception"))
def error_as_a_value(draft, request, ending):
    good = suite("try", 'return {"$value": await $action(), "$problem": None}')
    bad = suite("except Exception as $error", 'return {"$value": None, "$problem": $error}')
    draft.helper(suite("async def $settle($action)", good, bad))
    problem = '$outcome["$problem"]'
    tests = f"{problem} is None", f"{problem} is not None"
    return lines(
        f"$outcome = await $settle(lambda: {request.call.removeprefix('await ')})",
        either(draft, ending, *tests, '$outcome["$value"]', throttled(draft, problem)),
    )


@attempt.add(2, when=lambda draft: is_kind("exception")(draft) and draft.is_js)
def caught_by_the_promise(draft, request, ending):
    outcome = either(draft, ending, "$reply", "not $reply", "$reply", "$last_status == 429")
    keep = "@inline", suite(
        "def $keep($error)", "nonlocal $last_status", "$last_status = $error.status"
    )
    return lines("$last_status = 0", *keep, f"$reply = {request.call}.catch($keep)", outcome)


@attempt.add(2, when=is_kind("answer"))
def bad_answer_thrown_and_caught(draft, request, ending):
    check = suite('if not $text.startswith("{")', 'raise RuntimeError("unusable")')
    body = f"$reply = {request.call}", f"$text = $reply{request.text}", check
    return lines(
        '$text = ""',
        suite("try", *body, ending.success("$text")),
        suite("except Exception as $error", ending.failure("len($text) == 0")),
    )


@attempt.add(0.4, when=lambda draft: is_kind("status")(draft) and not draft.is_js)
def status_matched(draft, request, ending):
    arms = [
        suite("case 200", ending.success("$reply.json()")),
        suite("case 429", ending.failure("True")),
        suite("case _", ending.failure("False")),
    ]
    return lines(f"$reply = {request.call}", suite("match $reply.status_code", *arms))
