"""Spells the grammar's Python expressions in JavaScript."""
import ast
import json

LOWEST, CONDITIONAL, OR, AND, COMPARISON, SHIFT, SUM, PRODUCT, POWER, UNARY, ATOM = range(11)

BINARY = {
    ast.Add: ("+", SUM),
    ast.Sub: ("-", SUM),
    ast.Mult: ("*", PRODUCT),
    ast.Div: ("/", PRODUCT),
    ast.Mod: ("%", PRODUCT),
    ast.Pow: ("**", POWER),
    ast.LShift: ("<<", SHIFT),
}
COMPARISONS = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "===",
    ast.NotEq: "!==",
    ast.Is: "===",
    ast.IsNot: "!==",
}
FUNCTIONS = {
    "print": "console.log({})",
    "str": "String({})",
    "int": "parseInt({})",
    "float": "Number({})",
    "min": "Math.min({})",
    "max": "Math.max({})",
    "pow": "Math.pow({})",
    "len": "{}.length",
    "next": "{}.next().value",
    "time.time": "Date.now()",
    "time.monotonic": "performance.now()",
    "asyncio.sleep": "new Promise((resolve) => setTimeout(resolve, {}))",
    "random.random": "Math.random()",
    "json.loads": "JSON.parse({})",
    "json.dumps": "JSON.stringify({})",
    "sys.exit": "process.exit({})",
    "RuntimeError": "new Error({})",
}
METHODS = {"append": "push", "strip": "trim", "startswith": "startsWith"}


def expression(node, context=LOWEST):
    text, precedence = SPELLINGS[type(node)](node)
    return f"({text})" if precedence < context else text


def listed(nodes):
    return ", ".join(expression(node) for node in nodes)


def parameters(node):
    names = [argument.arg for argument in node.args]
    for back, default in enumerate(reversed(node.defaults), 1):
        names[-back] += f" = {expression(default)}"
    names += [f"...{node.vararg.arg}"] if node.vararg else []
    return ", ".join(name for name in names if name != "self")


def call(node):
    name = ast.unparse(node.func)
    if name == "js":
        return node.args[0].value, UNARY
    if ast.unparse(node) == "float('inf')":
        return "Infinity", ATOM
    arguments = [expression(argument) for argument in node.args]
    if node.keywords:
        options = ", ".join(f"{each.arg}: {expression(each.value)}" for each in node.keywords)
        arguments.append(f"{{ {options} }}")
    text = ", ".join(arguments)
    if name in FUNCTIONS:
        return FUNCTIONS[name].format(text), ATOM
    if name.endswith(".pop") and text == "0":
        return f"{expression(node.func.value, ATOM)}.shift()", ATOM
    is_class = isinstance(node.func, ast.Name) and name[0].isupper()
    return f"{'new ' if is_class else ''}{expression(node.func, ATOM)}({text})", ATOM


def binary(node):
    if isinstance(node.op, ast.FloorDiv):
        return (
            f"Math.floor({expression(node.left, PRODUCT)} / {expression(node.right, ATOM)})",
            ATOM,
        )
    sign, level = BINARY[type(node.op)]
    return f"{expression(node.left, level)} {sign} {expression(node.right, level + 1)}", level


def comparison(node):
    left, operator, right = node.left, type(node.ops[0]), node.comparators[0]
    if operator in (ast.In, ast.NotIn):
        test = f"{expression(right, ATOM)}.includes({expression(left)})"
        return (test, ATOM) if operator is ast.In else (f"!{test}", UNARY)
    sides = expression(left, SHIFT), COMPARISONS[operator], expression(right, SHIFT)
    return " ".join(sides), COMPARISON


def logical(node):
    sign, level = (" && ", AND) if isinstance(node.op, ast.And) else (" || ", OR)
    return sign.join(expression(value, level) for value in node.values), level


def unary(node):
    return ("!" if isinstance(node.op, ast.Not) else "-") + expression(node.operand, UNARY), UNARY


def subscript(node):
    whole, key = expression(node.value, ATOM), node.slice
    if isinstance(key, ast.Slice):
        return f"{whole}.slice({expression(key.lower)})", ATOM
    if isinstance(key, ast.Constant) and isinstance(key.value, str):
        return f"{whole}.{key.value}", ATOM
    return f"{whole}[{expression(key)}]", ATOM


def table(node):
    heads = [f"{key.value}: " if key else "..." for key in node.keys]
    entries = ", ".join(head + expression(value) for head, value in zip(heads, node.values))
    return f"{{ {entries} }}" if entries else "{}", ATOM


def attribute(node):
    return f"{expression(node.value, ATOM)}.{METHODS.get(node.attr, node.attr)}", ATOM


def conditional(node):
    test, yes, no = (expression(part, OR) for part in (node.test, node.body, node.orelse))
    return f"{test} ? {yes} : {no}", CONDITIONAL


SPELLINGS = {
    ast.Call: call,
    ast.BinOp: binary,
    ast.Compare: comparison,
    ast.BoolOp: logical,
    ast.UnaryOp: unary,
    ast.Subscript: subscript,
    ast.Dict: table,
    ast.Attribute: attribute,
    ast.IfExp: conditional,
    ast.Name: lambda node: ("this" if node.id == "self" else node.id, ATOM),
    ast.Constant: lambda node: (json.dumps(node.value), ATOM),
    ast.List: lambda node: (f"[{listed(node.elts)}]", ATOM),
    ast.Tuple: lambda node: (f"[{listed(node.elts)}]", ATOM),
    ast.Starred: lambda node: (f"...{expression(node.value)}", ATOM),
    ast.Await: lambda node: (f"await {expression(node.value, UNARY)}", UNARY),
    ast.Yield: lambda node: (f"yield {expression(node.value)}", LOWEST),
    ast.Lambda: lambda node: (f"({parameters(node.args)}) => {expression(node.body)}", LOWEST),
}
