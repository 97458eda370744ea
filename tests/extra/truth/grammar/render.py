"""Turns a draft into source files."""
import re
from string import Template

from .javascript import translate
from .names import choose_names

PYTHON_MODULES = """
    anthropic asyncio contextlib dataclasses httpx itertools json openai os random requests sys time
""".split()
PYTHON_CLASSES = {
    "OpenAI": "openai",
    "AsyncOpenAI": "openai",
    "Anthropic": "anthropic",
    "AsyncAnthropic": "anthropic",
    "ChatOpenAI": "langchain_openai",
}
JAVASCRIPT_IMPORTS = {
    "OpenAI": 'import OpenAI from "openai";',
    "Anthropic": 'import Anthropic from "@anthropic-ai/sdk";',
    "ChatOpenAI": 'import { ChatOpenAI } from "@langchain/openai";',
    "readline": 'import readline from "node:readline/promises";',
}


def mentions(text, name):
    return re.search(rf"(?<![\w./]){name}\b", text)


def defined_names(text):
    return [
        a or b for a, b in re.findall(r"^(?:(?:async def|def|class) (\w+)|(\w+) =)", text, re.M)
    ]


def python_file(draft, text, borrowed):
    if not draft.is_async:
        text = re.sub(r"\b(async|await) ", "", text).replace("asyncio.sleep", "time.sleep")
    head = [f"import {module}" for module in PYTHON_MODULES if mentions(text, module + r"\.\w+")]
    head += [
        f"from {at} import {name}" for name, at in PYTHON_CLASSES.items() if mentions(text, name)
    ]
    if borrowed:
        head.append(f"from support import {', '.join(borrowed)}")
    return "\n".join(head) + f"\n\n\n{text}\n"


def javascript_file(text, borrowed, exported):
    head = [line for name, line in JAVASCRIPT_IMPORTS.items() if mentions(text, name)]
    if borrowed:
        head.append(f'import {{ {", ".join(borrowed)} }} from "./support.js";')
    return "\n".join(head) + f"\n\n{translate(text, exported)}\n"


def render(draft):
    """Gives the text of each file by its name. The program is in `app`."""
    parts = ["\n\n\n".join(definitions) for definitions in (draft.helpers, draft.definitions)]
    names = choose_names(draft, "\n".join(parts))
    support, app = (Template(part).substitute(names) for part in parts)
    if draft.choose("files", {1: 2, 2: 1 if support else 0}) == 1:
        support, app = "", f"{support}\n\n\n{app}".strip()
    shared = [name for name in defined_names(support) if mentions(app, name)]
    if draft.is_js:
        files = {"package.json": '{"type": "module"}\n'}
        files["app.js"] = javascript_file(app, shared, ["main"])
        if support:
            files["support.js"] = javascript_file(support, [], shared)
    else:
        files = {"pyproject.toml": "", "app.py": python_file(draft, app, shared)}
        if support:
            files["support.py"] = python_file(draft, support, [])
    return files
