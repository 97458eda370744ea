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
