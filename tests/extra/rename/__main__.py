"""Renames all that each corpus case defines, and checks that its findings stay the same."""
import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from case import Case
from styles import STYLES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
RETRYSTORM = Path(os.environ.get("RETRYSTORM", ROOT / "retrystorm")).resolve()
NAMES_TOOL = Path(os.environ.get("BUILD", ROOT / "build")) / "tests/tools/names"
CORPUS = ROOT / "corpus"


def library_words():
    """The words by which the patterns know a library. Those of evidence.ini are on trial here."""
    text = "".join(path.read_text() for path in ROOT.glob("patterns/*/*.ini"))
    return set(re.findall(r"[A-Za-z_]\w+", re.sub(r"(?m)^[#;].*|\\[a-z]", " ", text)))


def read_exceptions():
    """Gives the names that each case may keep. A line that is not indented is their reason."""
    exceptions = defaultdict(set)
    for line in (HERE / "exceptions.txt").read_text().splitlines():
        if line.startswith(" "):
            case, *names = line.split()
            exceptions[case].update(names)
    return exceptions


def save(case, new_names, folder):
    for path, text in case.renamed(new_names).items():
        copy = folder / path.relative_to(CORPUS)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(text)


def findings(case, new_names):
    rules = ["--enable=all"] if case.root.name.startswith(("stacking", "permanent")) else []
    command = [RETRYSTORM, "--no-context", "--all", "--format=json", *rules]
    with tempfile.TemporaryDirectory() as folder:
        save(case, new_names, Path(folder))
        target = case.root.relative_to(CORPUS)
        scan = subprocess.run([*command, target], cwd=folder, capture_output=True, text=True)
    if scan.returncode not in (0, 1):
        sys.exit(f"{target}: status {scan.returncode}: {scan.stderr}")
    found = map(json.loads, scan.stdout.splitlines())
    return {f"{each['path']}:{each['line']} {each['severity']} {each['rule']}" for each in found}


def changes(case, new_names, before):
    """Yields each name that cannot be renamed along with those before it, and what changes."""
    if findings(case, new_names) == before:
        return
    harmless = {}
    for name, new in new_names.items():
        after = findings(case, {**harmless, name: new})
        if after == before:
            harmless[name] = new
        else:
            lost, gained = sorted(before - after), sorted(after - before)
            yield name, ", ".join([f"-{each}" for each in lost] + [f"+{each}" for each in gained])


def complaints(case, kept):
    before = findings(case, {})
    needed = set()
    for style in STYLES.values():
        new_names = style(case)
        for name, change in changes(case, new_names, before):
            needed.add(name)
            if name not in kept:
                yield f"{name} as {new_names[name]}: {change}"
    for name in sorted(kept - needed):
        yield f"{name} need not be in exceptions.txt"


def main():
    parser = argparse.ArgumentParser(prog="python3 tests/extra/rename", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="LANGUAGE/CASE")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="save the renamed cases there")
    options = parser.parse_args()
    exceptions, words = read_exceptions(), library_words()
    # The cases in known-* are misread as they are, and the sample is one case.
    listed = (p for p in CORPUS.glob("*/*") if not p.parent.name.startswith(("known-", "sample")))
    every = {"sample", *exceptions, *(str(path.relative_to(CORPUS)) for path in listed)}
    failed = renamed = 0
    for name in options.cases or sorted(every):
        if not (CORPUS / name).exists():
            sys.exit(f"the corpus has no case {name}")
        case = Case(CORPUS / name, NAMES_TOOL, words)
        renamed += len(case.names)
        if options.keep:
            for label, style in STYLES.items():
                save(case, style(case), options.keep / label)
        faults = list(complaints(case, exceptions[name]))
        print("".join(f"FAIL {name}: {fault}\n" for fault in faults), end="")
        failed += bool(faults)
    print(
        f"{renamed} names renamed\n{len(options.cases or every) - failed} passed, {failed} failed"
    )
    return 1 if failed else 0


sys.exit(main())
