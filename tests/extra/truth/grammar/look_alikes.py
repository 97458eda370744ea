"""Loops round a paid call that retry nothing. Each choice gives the body of a function."""
from .clients import construct
from .draft import Choices, commas, in_python, lines, suite
from .noise import noise

look_alike = Choices("form")

ITEMS = '$items = ["item-1", "item-2", "item-3"]'


def skipping_failure(draft, request, leave=""):
    return lines(
        noise(draft),
        suite("try", f"$reply = {request.call}", f"print($reply{request.text})"),
        suite("except Exception as $error", "print($error)", leave),
    )


@look_alike.add(2)
def batch(draft, request):
    body = skipping_failure(draft, request, draft.any_of("", "continue"))
    return lines(ITEMS, suite("for $prompt in $items", body))


@look_alike.add(2)
def batch_by_index(draft, request):
    take = "$prompt = $items[$position]\n$position += 1"
    body = skipping_failure(draft, request, "continue")
    return lines(ITEMS, "$position = 0", suite("while $position < len($items)", take, body))


@look_alike.add(2)
def queue(draft, request):
    take = "$items.pop(0)"
    if draft.chance(0.5):
        draft.helper(suite("def $next_item($queue)", "return $queue.pop(0)"))
        take = "$next_item($items)"
    body = lines(f"$prompt = {take}", skipping_failure(draft, request, "continue"))
    endless = suite("while True", suite("if len($items) == 0", "break"), body)
    return lines(ITEMS, draft.any_of(suite("while len($items) > 0", body), endless))


@look_alike.add(2)
def index_stepped_only_by_success(draft, request):
    """This one is a retry."""
    body = suite("try", f"print({request.call})", "$position += 1")
    handler = suite("except Exception as $error", "print($error)")
    take = "$prompt = $items[$position]"
    return lines(
        ITEMS, "$position = 0", suite("while $position < len($items)", take, body, handler)
    )


def person(draft):
    question = draft.spell('input("> ")', 'await $terminal.question("> ")')
    if draft.is_js:
        draft.helper("$terminal = readline.createInterface(input=process.stdin)")
    for name in ("$ask_user", "$next_turn")[: draft.any_of(0, 1, 2)]:
        draft.helper(suite(f"async def {name}()", f"return {question}"))
        question = f"await {name}()"
    return question


@look_alike.add(3)
def chat(draft, request):
    turn = lines(f"$prompt = {person(draft)}", suite('if $prompt == "quit"', "break"))
    return suite("while True", turn, skipping_failure(draft, request, "continue"))


@look_alike.add(2)
def person_decides(draft, request):
    handler = lines(f"$choice = {person(draft)}", suite('if $choice == "quit"', "raise"))
    attempt = suite("try", f"return {request.call}"), suite("except Exception as $error", handler)
    return suite("while True", noise(draft), *attempt)


@look_alike.add()
def every_failure_leaves(draft, request):
    body = skipping_failure(draft, request, draft.any_of("break", "raise", "return None"))
    return suite("while True", body, "break")


@look_alike.add()
def rounds_of_improvement(draft, request):
    body = f"$reply = {request.call}", f'$prompt = "Improve: " + $reply{request.text}'
    return lines(suite("for $turn in range(3)", noise(draft), *body), "return $prompt")


@look_alike.add()
def only_the_saving_is_retried(draft, request):
    save = suite("try", "print($reply)", "break"), suite("except Exception", "continue")
    return lines(f"$reply = {request.call}", suite("while True", noise(draft), *save))


@look_alike.add(when=in_python)
def suppressed_in_a_batch(draft, request):
    body = suite("with contextlib.suppress(Exception)", f"print({request.call})")
    return lines(ITEMS, suite("for $prompt in $items", body))


def second_request(draft, model="$model"):
    draft.helper(f"$other_client = {construct(draft, 'OpenAI')}")
    return f"await $other_client.responses.create(model={model}, input=$prompt)"


@look_alike.add(2)
def other_models(draft, request):
    models = '["gpt-4o", "gpt-4.1", "gpt-5"]'
    attempt = suite("try", f"return {second_request(draft)}"), suite("except Exception", "continue")
    by_index = f"$models = {models}", suite(
        "for $rank in range(3)", "$model = $models[$rank]", *attempt
    )
    return draft.any_of(suite(f"for $model in {models}", *attempt), lines(*by_index))


@look_alike.add()
def another_model_in_the_handler(draft, request):
    other = second_request(draft, '"gpt-4.1"')
    return lines(
        suite("try", f"return {request.call}"), suite("except Exception", f"return {other}")
    )


@look_alike.add()
def samples(draft, request):
    body = suite("try", f"$samples.append({request.call})"), suite("except Exception", "continue")
    return lines("$samples = []", suite("for $sample in range(4)", *body), "return $samples")


@look_alike.add()
def samples_until_there_are_enough(draft, request):
    """This one is a retry."""
    body = suite("try", f"$samples.append({request.call})"), suite("except Exception", "continue")
    return lines("$samples = []", suite("while len($samples) < 3", *body), "return $samples")


@look_alike.add(2)
def failed_item_put_back(draft, request):
    """This one is a retry."""
    put_back = suite("except Exception", "$items.append($prompt)")
    body = "$prompt = $items.pop(0)", suite("try", f"print({request.call})"), put_back
    return lines(ITEMS, suite("while len($items) > 0", *body))


@look_alike.add(2)
def recursion_over_the_items(draft, request):
    step = "$prompt = $rest[0]", skipping_failure(draft, request), "return await $go($rest[1:])"
    shared = draft.state and f"nonlocal {commas(*draft.state)}"
    inner = suite("async def $go($rest)", shared, suite("if len($rest) == 0", "return None"), *step)
    return lines(ITEMS, inner, "return await $go($items)")
