"""A program while it is being written.

Every part is written once, as asynchronous Python in which `$name` stands for a name that the
program defines. `render` turns that into either language. `js("...")` holds JavaScript as it is.
"""
import textwrap


def lines(*parts):
    return "\n".join(part for part in parts if part)


def suite(header, *body):
    return f"{header}:\n" + textwrap.indent(lines(*body) or "pass", "    ")


def commas(*parts):
    return ", ".join(part for part in parts if part)


def assignments(variables):
    return lines(*(f"{name} = {value}" for name, value in variables.items()))


class Choices:
    """The ways to write one feature. Each is a function, and is reported under its name."""

    def __init__(self, feature):
        self.feature = feature
        self.entries = []

    def add(self, weight=1, when=lambda draft: True):
        def register(function):
            self.entries.append((function, weight, when))
            return function

        return register

    def __call__(self, draft, *arguments):
        possible = {function: weight for function, weight, when in self.entries if when(draft)}
        function = draft.weighted(possible)
        draft.features[self.feature] = function.__name__.strip("_").replace("_", " ")
        return function(draft, *arguments)


class Draft:
    def __init__(self, random):
        self.random = random
        self.features = {}
        language = self.choose("language", {"python": 3, "async python": 1, "javascript": 4})
        self.is_js = language == "javascript"
        self.is_async = language != "python"
        self.helpers = []  # definitions that may move to a second file
        self.definitions = []  # those that stay in the first
        self.in_class = False  # the work is done by a method
        self.fields = {}  # of that class
        self.methods = []
        self.injected = {}  # what `main` hands to its constructor
        self.handed = {}  # what `main` hands to the work
        self.packaging = "inline"
        self.is_loop = True
        self.parameters = {}  # of the retrying function, with their defaults
        self.argument = ""  # for the first of them
        self.state = {}  # the variables that last from one attempt to the next
        self.declarations = ""  # what each retrying function begins with
        self.fault = "none"
        self.timeout = ""  # the seconds that `main` allows the work

    def weighted(self, weights):
        return self.random.choices(list(weights), list(weights.values()))[0]

    def choose(self, feature, weights):
        self.features[feature] = self.weighted(weights)
        return self.features[feature]

    def any_of(self, *options):
        return self.random.choice(options)

    def chance(self, share):
        return self.random.random() < share

    def spell(self, python, javascript):
        return javascript if self.is_js else python

    def seconds(self, count):
        return str(int(count * 1000) if self.is_js else count)

    def helper(self, *parts):
        text = lines(*parts)
        if text not in self.helpers:
            self.helpers.append(text)

    def has_fault(self, fault):
        """To be asked only by a part that will build the fault in, which is then reported."""
        if self.fault == fault:
            self.features["fault"] = fault
        return self.fault == fault


def in_python(draft):
    return not draft.is_js


def in_javascript(draft):
    return draft.is_js


def in_loop(draft):
    return draft.is_loop


def in_method(draft):
    return draft.in_class and draft.packaging == "inline"
