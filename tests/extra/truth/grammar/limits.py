"""Where the number of attempts is written down. Each choice gives an expression."""
from .draft import Choices, suite

source = Choices("limit")


def limit(draft, may_be_infinite=True):
    if may_be_infinite and draft.has_fault("limit is infinite"):
        return draft.any_of(constant, parameter, settings_table)(draft, 'float("inf")')
    return source(draft, str(draft.random.randint(4, 8)))


@source.add(3)
def literal(draft, value):
    return value


@source.add(4)
def constant(draft, value):
    draft.helper(f"$MAX_ATTEMPTS = {value}")
    return "$MAX_ATTEMPTS"


@source.add()
def sum_of_constants(draft, value):
    draft.helper(f"$MAX_RETRIES = {value}")
    draft.helper("$MAX_ATTEMPTS = $MAX_RETRIES + 1")
    return "$MAX_ATTEMPTS"


@source.add(2)
def parameter(draft, value):
    draft.parameters["$max_attempts"] = value
    return "$max_attempts"


@source.add(2)
def argument(draft, value):
    draft.argument = value
    return parameter(draft, "3")


@source.add()
def settings_table(draft, value):
    draft.helper(f'$SETTINGS = {{"$max_attempts": {value}, "region": "eu"}}')
    return '$SETTINGS["$max_attempts"]'


@source.add()
def settings_object(draft, value):
    create = suite("def __init__(self)", f"self.$max_attempts = {value}")
    draft.helper(suite("class $Settings", create))
    draft.helper("$settings = $Settings()")
    return "$settings.$max_attempts"


@source.add()
def environment(draft, value):
    read = draft.spell(f'os.environ.get("APP_N", "{value}")', f'process.env.APP_N or "{value}"')
    return constant(draft, f"int({read})")
