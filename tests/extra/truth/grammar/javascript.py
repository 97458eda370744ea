"""Spells the grammar's Python statements in JavaScript, as a person would write them.

The meaning may shift, as when the body of a `for` changes its variable. That does no harm: the
truth about a program comes from running it.
"""
import ast
import textwrap
from collections import Counter

from .js_expressions import BINARY, expression, parameters


def braces(head, lines):
    return f"{head} {{\n" + textwrap.indent("".join(f"{line}\n" for line in lines), "  ") + "}"


def names_in(statements, context=ast.expr_context):
    nodes = (node for statement in statements for node in ast.walk(statement))
    return Counter(n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, context))


def is_call_of(node, name):
    return isinstance(node, ast.Call) and ast.unparse(node.func) == name


class Scope:
    """The body of a function or a file. A variable is declared in the least block that will do."""

    def __init__(self, statements, declared=(), is_file=False):
        self.statements, self.is_file = statements, is_file
        self.declared = set(declared)
        self.uses = names_in(statements)
        self.stores = names_in(statements, ast.Store)
        self.hoisted = []
        self.error = None
        self.inlined = {}  # functions marked `@inline`, which are written where they are used

    def lines(self):
        body = self.block(self.statements)
        return [f"let {name};" for name in self.hoisted] + body

    def block(self, statements):
        lines = []
        for index, node in enumerate(statements):
            keyword = self.declaration(node, statements[index:])
            text = getattr(self, "on_" + type(node).__name__.lower())(node)
            if text and self.inlined:
                name, function = self.inlined.popitem()
                text = function.join(text.rsplit(name, 1))
            lines += [keyword + text] if text else []
        return lines

    def declaration(self, node, rest):
        if not isinstance(node, ast.Assign) or not isinstance(node.targets[0], ast.Name):
            return ""
        name = node.targets[0].id
        if name in self.declared:
            return ""
        self.declared.add(name)
        if not self.is_file and names_in(rest)[name] < self.uses[name]:
            self.hoisted.append(name)
            return ""
        return "const " if self.stores[name] == 1 and not is_stepped(name, rest) else "let "

    def on_assign(self, node):
        return f"{expression(node.targets[0])} = {expression(node.value)};"

    def on_augassign(self, node):
        target, sign, value = expression(node.target), BINARY[type(node.op)][0], node.value
        if sign in "+-" and ast.unparse(value) == "1" and node.lineno % 3:
            return f"{target}{sign}{sign};"
        return f"{target} {sign}= {expression(value)};"

    def on_expr(self, node):
        return f"{expression(node.value)};"

    def on_return(self, node):
        return f"return {expression(node.value)};" if node.value else "return;"

    def on_raise(self, node):
        return f"throw {expression(node.exc) if node.exc else self.error};"

    def on_break(self, node):
        return "break;"

    def on_continue(self, node):
        return "continue;"

    def on_pass(self, node):
        return ""

    def on_global(self, node):
        self.declared.update(node.names)
        return ""

    on_nonlocal = on_global

    def on_if(self, node):
        head, body = f"if ({expression(node.test)})", self.block(node.body)
        if node.orelse:
            return braces(braces(head, body) + " else", self.block(node.orelse))
        is_jump = isinstance(node.body[0], (ast.Return, ast.Raise, ast.Break, ast.Continue))
        return f"{head} {body[0]}" if is_jump and node.lineno % 2 else braces(head, body)

    def on_while(self, node):
        body = self.block(node.body)
        if is_call_of(node.test, "afterwards"):
            return braces("do", body) + f" while ({expression(node.test.args[0])});"
        test = expression(node.test)
        return braces("for (;;)" if test == "true" and node.lineno % 2 else f"while ({test})", body)

    def on_for(self, node):
        name, source = node.target.id, node.iter
        if is_call_of(source, "range") and len(source.args) == 3:
            head = f"for (let {name} = {expression(source.args[0])}; {name} > 0; {name}--)"
        elif is_call_of(source, "range"):
            first, end = ["0", *map(expression, source.args)][-2:]
            head = f"for (let {name} = {first}; {name} < {end}; {name}++)"
        elif is_call_of(source, "itertools.count"):
            head = f"for (let {name} = 0; ; {name}++)"
        else:
            head = f"for (const {name} of {expression(source)})"
        outside = set(self.declared)
        self.declared.add(name)
        body = self.block(node.body)
        self.declared -= {name} - outside
        return braces(head, body)

    def on_try(self, node):
        text, first = braces("try", self.block(node.body)), node.handlers[0]
        outer, self.error = self.error, first.name
        if len(node.handlers) == 1:
            body = self.block(first.body)
        else:
            tests = (
                f"if ({each.name} instanceof {expression(each.type)})" for each in node.handlers
            )
            arms = [braces(test, self.block(each.body)) for test, each in zip(tests, node.handlers)]
            body = [" else ".join([*arms, f"throw {first.name};"])]
        self.error = outer
        return braces(text + (f" catch ({first.name})" if first.name else " catch"), body)

    def on_functiondef(self, node):
        prefix = "async " if isinstance(node, ast.AsyncFunctionDef) else ""
        signature, body = f"({parameters(node.args)})", function_body(node)
        if any(isinstance(inner, ast.Yield) for inner in ast.walk(node)):
            return braces(f"{prefix}function* {node.name}{signature}", body)
        if self.is_file and not node.decorator_list and node.lineno % 4:
            return braces(f"{prefix}function {node.name}{signature}", body)
        value = braces(f"{prefix}{signature} =>", body)
        if [ast.unparse(decorator) for decorator in node.decorator_list] == ["inline"]:
            self.inlined[node.name] = value
            return ""
        for decorator in node.decorator_list:
            value = f"{expression(decorator)}({value})"
        return f"const {node.name} = {value};"

    on_asyncfunctiondef = on_functiondef

    def on_classdef(self, node):
        bases = "".join(f" extends {base.id}" for base in node.bases)
        return braces(f"class {node.name}{bases}", [method(member) for member in node.body])


def is_stepped(name, statements):
    """Whether JavaScript that is held as text changes the variable."""
    texts = (n.value for s in statements for n in ast.walk(s) if isinstance(n, ast.Constant))
    return any(isinstance(text, str) and text != name == text.strip("+-") for text in texts)


def function_body(node):
    return Scope(node.body, [argument.arg for argument in node.args.args]).lines()


def method(node):
    name = "constructor" if node.name == "__init__" else node.name
    prefix = "async " if isinstance(node, ast.AsyncFunctionDef) else ""
    prefix = "get " if node.decorator_list else prefix
    return braces(f"{prefix}{name}({parameters(node.args)})", function_body(node))


def translate(python, exported):
    statements = ast.parse(python).body
    texts = Scope(statements, is_file=True).lines()
    names = [
        node.targets[0].id if isinstance(node, ast.Assign) else node.name for node in statements
    ]
    return "\n\n".join("export " * (name in exported) + text for name, text in zip(names, texts))
