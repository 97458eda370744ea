"""The request: which SDK sends it, where the client comes from, and how far down it lies."""
from dataclasses import dataclass

from .draft import Choices, lines, suite

MESSAGES = 'messages=[{"role": "user", "content": $prompt}]'
URL = '"https://api.openai.com/v1/chat/completions"'


@dataclass
class Sdk:
    constructor: str
    method: str
    text: str  # leads from a reply to its text


@dataclass
class Request:
    """An expression that sends `$prompt`, after `setup` has run."""

    call: str
    text: str = ""
    setup: str = ""


sdk = Choices("sdk")
source = Choices("client")


def construct(draft, name, options=""):
    prefix = "Async" if draft.is_async and not draft.is_js else ""
    return f"{prefix}{name}({options})"


@sdk.add(8)
def openai_chat(draft, options=""):
    method = f'chat.completions.create(model="gpt-4o", {MESSAGES})'
    return Sdk(construct(draft, "OpenAI", options), method, ".choices[0].message.content")


@sdk.add(6)
def openai_responses(draft):
    method = 'responses.create(model="gpt-4o", input=$prompt)'
    return Sdk(construct(draft, "OpenAI"), method, ".output_text")


@sdk.add(6)
def anthropic(draft):
    method = f'messages.create(model="claude-sonnet-4-5", max_tokens=500, {MESSAGES})'
    return Sdk(construct(draft, "Anthropic"), method, ".content[0].text")


@sdk.add(3)
def langchain(draft):
    verb = "ainvoke" if draft.is_async and not draft.is_js else "invoke"
    return Sdk('ChatOpenAI(model="gpt-4o")', f"{verb}($prompt)", ".content")


@sdk.add(0.7)
def local_server(draft):
    return openai_chat(draft, draft.spell("base_url", "baseURL") + '="http://localhost:11434/v1"')


def send(client, kit, setup=""):
    return Request(f"await {client}.{kit.method}", kit.text, setup)


def behind_helpers(draft, request):
    """Moves a request that needs nothing of its caller's into a chain of functions."""
    depth = draft.choose("helpers above the request", {0: 5, 1: 3, 2: 1, 3: 1})
    for name in ("$call_model", "$complete", "$generate")[:depth]:
        body = lines(f"$response = {request.call}", f"return $response{request.text}")
        draft.helper(suite(f"async def {name}($prompt)", request.setup, body))
        request = Request(f"await {name}($prompt)")
    return request


@source.add(5)
def module_variable(draft, kit):
    draft.helper(f"$client = {kit.constructor}")
    return behind_helpers(draft, send("$client", kit))


@source.add(2)
def local_variable(draft, kit):
    return behind_helpers(draft, send("$client", kit, f"$client = {kit.constructor}"))


@source.add(2)
def factory(draft, kit):
    draft.helper(suite("def $make_client()", f"return {kit.constructor}"))
    return behind_helpers(draft, send("$make_client()", kit))


@source.add()
def cached_factory(draft, kit):
    draft.helper("$cached_client = None")
    fill = suite("if $cached_client is None", f"$cached_client = {kit.constructor}")
    draft.helper(suite("def $get_client()", "global $cached_client", fill, "return $cached_client"))
    return behind_helpers(draft, send("$client", kit, "$client = $get_client()"))


@source.add()
def table(draft, kit):
    draft.helper(f'$clients = {{"primary": {kit.constructor}}}')
    return behind_helpers(draft, send('$clients["primary"]', kit))


@source.add(2)
def parameter(draft, kit):
    draft.handed["$client"] = kit.constructor
    return send("$client", kit)


@source.add(8, when=lambda draft: draft.in_class)
def field(draft, kit):
    draft.fields["self.$client"] = kit.constructor
    return send("self.$client", kit)


@source.add(5, when=lambda draft: draft.in_class)
def injected_field(draft, kit):
    draft.injected["$client"] = kit.constructor
    draft.fields["self.$client"] = "$client"
    return send("self.$client", kit)


@source.add(2)
def adapter_class(draft, kit):
    request = send("self.$client", kit)
    body = lines(f"$response = {request.call}", f"return $response{request.text}")
    create = suite("def __init__(self)", f"self.$client = {kit.constructor}")
    draft.helper(suite("class $Provider", create, suite("async def $chat(self, $prompt)", body)))
    if draft.chance(0.5):
        draft.handed["$provider"] = "$Provider()"
    else:
        draft.helper("$provider = $Provider()")
    return Request("await $provider.$chat($prompt)")


def http_request(draft):
    """Gives the response, whatever its status."""
    draft.features["sdk"] = "plain http"
    url = URL
    if draft.chance(0.5):
        draft.helper(f"$API_URL = {URL}")
        url = "$API_URL"
    body = '{"model": "gpt-4o", "messages": [{"role": "user", "content": $prompt}]}'
    if draft.is_js:
        call = f'await fetch({url}, method="POST", body=json.dumps({body}))'
    elif draft.is_async:
        call = f"await httpx.AsyncClient().post({url}, json={body})"
    else:
        call = f"requests.post({url}, json={body}, timeout=30)"
    return behind_helpers(draft, Request(call))


def sdk_request(draft):
    return source(draft, sdk(draft))
