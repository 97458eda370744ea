"""Writes retries at random, runs them against a fake provider, and compares with the scanner."""
import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import run_python
from grammar.program import write_program
from report import Result, describe, print_report, share
from verdicts import observed, reported

HERE = Path(__file__).resolve().parent
LEAST_AGREEMENT = 0.98
MOST_FALSE_WARNINGS = 0.002


def read_options():
    parser = argparse.ArgumentParser(prog="python3 tests/extra/truth", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=1)
    add("--count", type=int, default=1000, help="of programs")
    add(
        "--only", action="append", default=[], metavar="'FEATURE: VALUE'", help="leave out the rest"
    )
    add("--keep", type=Path, metavar="DIR", help="a new folder for the programs and verdicts.txt")
    add("--retrystorm", default=os.environ.get("RETRYSTORM", HERE.parents[2] / "retrystorm"))
    options = parser.parse_args()
    if options.keep and options.keep.exists():
        parser.error(f"{options.keep} exists already")
    if not os.access(options.retrystorm, os.X_OK):
        parser.error(f"{options.retrystorm} is not a program; run make")
    return options


def has_features(program, wanted):
    return set(wanted) <= {f"{name}: {value}" for name, value in program.features.items()}


def save(programs, folder):
    for program in programs:
        (folder / program.name).mkdir(parents=True)
        for name, text in program.files.items():
            (folder / program.name / name).write_text(text)


def run_javascript(names, folder):
    command = ["node", "--no-warnings", "--experimental-vm-modules", HERE / "run_javascript.mjs"]
    patience = run_python.SECONDS_UNTIL_HUNG + len(names) / 10
    try:
        node = subprocess.run(
            command,
            cwd=folder,
            input="\n".join(names).encode(),
            stdout=subprocess.PIPE,
            timeout=patience,
            check=True,
        )
    except subprocess.TimeoutExpired as expired:
        sys.exit(f"{names[len((expired.stdout or b'').splitlines())]} goes round without a request")
    return dict(zip(names, map(json.loads, node.stdout.splitlines()), strict=True))


def run_all(programs, folder):
    """Gives the runs of each program by its name."""
    scripts = [program.name for program in programs if program.is_js]
    runs = run_javascript(scripts, folder)
    runs.update((each.name, run_python.run(each)) for each in programs if not each.is_js)
    mistakes = {
        name: run["mistake"] for name in runs for run in runs[name].values() if run["mistake"]
    }
    if mistakes:
        listing = "".join(f"\n{name}: {mistake}" for name, mistake in mistakes.items())
        sys.exit(f"the grammar wrote programs that do not run:{listing}")
    return runs


def compare(programs, folder, retrystorm):
    save(programs, folder)
    runs = run_all(programs, folder)
    said = reported(Path(retrystorm).resolve(), folder)
    return [Result(each, observed(runs[each.name]), said[each.name]) for each in programs]


def main():
    options = read_options()
    programs = [write_program(options.seed, number) for number in range(options.count)]
    programs = [program for program in programs if has_features(program, options.only)]
    if not programs:
        sys.exit("no program has those features")
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        results = compare(programs, folder, options.retrystorm)
        marked = (f"{'ok' if each.agrees else 'WRONG'} {describe(each)}\n" for each in results)
        (folder / "verdicts.txt").write_text("".join(marked))
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # for `| head`
    print_report(results)
    agreement = share(results, lambda each: each.agrees)
    false_warnings = share(results, lambda each: each.is_false_warning)
    return 0 if agreement >= LEAST_AGREEMENT and false_warnings <= MOST_FALSE_WARNINGS else 1


sys.exit(main())
