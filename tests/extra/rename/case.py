"""A corpus case, and the places where it spells the names that it defines.

There is no type checker here. Where a spelling may belong to a library as well, such as a method
`create` that is also called on another object, the case keeps that name.
"""
import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass

# What a language or its standard library gives a meaning to.
RESERVED = set(
    """
    _ it main Main init constructor initialize new call invoke Invoke Do RoundTrip Error String
    toString default from next Next get Get set add append push pop shift length len size clear
    keys values items sleep Sleep time now random min max input print range iter map filter list
    status status_code statusCode StatusCode headers ok json text content message exports
    """.split()
)
SEEN_FROM_OUTSIDE = {"function", "class", "global", "method", "member"}
MEMBERS = {"method", "member"}
OWN_FIELDS = ("self", "copy")  # callees whose keywords are fields: `Self { … }`, Kotlin's `copy`
HAS_SHORTHAND_KEYS = {".js", ".mjs", ".ts", ".tsx", ".vue", ".svelte", ".rs"}


@dataclass
class Use:
    """One line of tests/tools/names.c."""

    path: object
    offset: int
    defines: str
    stance: str
    owner: str


class Case:
    def __init__(self, root, names_tool, library_words):
        self.root = root
        self.library_words = library_words | RESERVED
        paths = [root] if root.is_file() else sorted(p for p in root.rglob("*") if p.is_file())
        self.texts = {path: path.read_bytes() for path in paths}
        self.uses = defaultdict(list)
        for path in paths:
            self.read_uses(path, names_tool)
        self.kinds = {name: {u.defines for u in uses} - {""} for name, uses in self.uses.items()}
        self.modules = {
            part.split(".")[0] for path in paths for part in path.relative_to(root).parts
        }
        self.selves = {"self"} | {name for name in self.kinds if "receiver" in self.kinds[name]}
        self.names = [name for name in self.uses if self.can_rename(name)]

    def read_uses(self, path, names_tool):
        listing = subprocess.run([names_tool, path], stdout=subprocess.PIPE, text=True, check=True)
        for row in listing.stdout.splitlines():
            offset, length, *rest = row.split("\t")
            name = self.texts[path][int(offset) : int(offset) + int(length)].decode()
            self.uses[name].append(Use(path, int(offset), *rest))

    def can_rename(self, name):
        kinds, uses = self.kinds[name], self.uses[name]
        if not kinds or name in ("_", "it", "cls", "main", "Main") or name in self.modules:
            return False
        if not re.fullmatch(r"(?!__)\w+[?!]?", name, re.ASCII):
            return False
        if name in self.library_words and (kinds & MEMBERS or self.is_exported(name)):
            on_others = any(u.stance == "dotted" and u.owner not in self.selves for u in uses)
            return "method" not in kinds and not on_others
        return not (name in RESERVED and any(map(self.is_call_of_a_builtin(name), uses)))

    def is_exported(self, name):
        return len(self.texts) > 1 and self.kinds[name] & SEEN_FROM_OUTSIDE

    def is_call_of_a_builtin(self, name):
        def test(use):
            is_call = self.texts[use.path].startswith(b"(", use.offset + len(name))
            return is_call and use.stance == "bare" and "function" not in self.kinds[name]

        return test

    def is_own_key(self, name, use):
        """Whether this keyword or key is a parameter or field of something in the case."""
        kinds = {"option", "member"} | ({"parameter"} if use.stance == "keyword" else set())
        is_own_callee = (
            self.kinds.get(use.owner, set()) & SEEN_FROM_OUTSIDE or use.owner in OWN_FIELDS
        )
        return use.defines == "option" or bool(is_own_callee and self.kinds[name] & kinds)

    def spelling(self, name, use, new):
        """What to write in place of this use."""
        if use.stance == "dotted":
            return new if self.kinds[name] & MEMBERS or self.is_exported(name) else name
        if use.stance in ("key", "keyword"):
            return new if self.is_own_key(name, use) else name
        if use.stance == "alone" and self.is_shorthand(use) and not self.is_own_key(name, use):
            return f"{name}: {new}"
        return new

    def is_shorthand(self, use):
        before = self.texts[use.path][: use.offset]
        if use.path.suffix == ".rs":
            return use.owner[:1].isupper()
        in_list = re.search(rb"(import[\w ,]*|export|exports =)\s*\{[^{}]*$", before)
        in_require = re.match(rb"[^{}]*\} = require", self.texts[use.path][use.offset :])
        return use.path.suffix in HAS_SHORTHAND_KEYS and not in_list and not in_require

    def renamed(self, new_names):
        """Gives the text of each file."""
        edits = defaultdict(list)
        for name, new in new_names.items():
            for use in self.uses[name]:
                edits[use.path].append((use.offset, len(name), self.spelling(name, use, new)))
        texts = dict(self.texts)
        for path, changes in edits.items():
            for offset, length, new in sorted(changes, reverse=True):
                texts[path] = texts[path][:offset] + new.encode() + texts[path][offset + length :]
            if path.suffix == ".rb":
                texts[path] = rename_attributes(texts[path].decode(), new_names).encode()
        return texts


def rename_attributes(text, new_names):
    """Ruby declares readers by symbols, which the lexer takes for strings."""

    def rename(declaration):
        return re.sub(r"(?<=:)\w+", lambda name: new_names.get(name[0], name[0]), declaration[0])

    return re.sub(r"\battr_\w+ .*", rename, text)
