"""The two verdicts on a program: by what it did, and by what the scanner says."""
import json
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

SEVERITIES = ("none", "note", "info", "warning")


@dataclass
class Verdict:
    severity: str = "none"
    attempts: Optional[int] = None
    wait_is_unclear: bool = False  # a single wait does not show whether it would grow


def longest_series(run):
    """The waits before the requests for whatever was asked most often."""
    series = defaultdict(list)
    for subject, wait in run["requests"]:
        series[subject].append(round(wait, 6))
    return max(series.values(), key=len, default=[])


def observed(runs):
    series = {weather: longest_series(run) for weather, run in runs.items()}
    attempts = max(map(len, series.values()))
    if attempts <= max(1, len(series["fine"])):
        return Verdict()
    if any(run["stopped"] for run in runs.values()):
        return Verdict("warning")
    # Two fixed waits for two kinds of failure would seem to grow in changeable weather.
    steady = [waits[1:] for weather, waits in series.items() if "changeable" not in weather]
    if any(later > earlier for waits in steady for earlier, later in zip(waits, waits[1:])):
        return Verdict("note", attempts)
    return Verdict("info", attempts, attempts == 2 and any(map(any, steady)))


def reported(retrystorm, folder):
    """Gives the gravest finding for each program in `folder`, by the program's name."""
    command = [retrystorm, "--format=json", "--all", "."]
    scan = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True)
    if scan.returncode not in (0, 1):
        raise SystemExit(f"{retrystorm} ended with status {scan.returncode}")
    verdicts = defaultdict(Verdict)
    for finding in map(json.loads, scan.stdout.splitlines()):
        name = Path(finding["path"]).parts[0]
        if SEVERITIES.index(finding["severity"]) > SEVERITIES.index(verdicts[name].severity):
            verdicts[name] = Verdict(finding["severity"], finding["attempts"])
    return verdicts


def agree(truth, said):
    """A note is as silent as no finding at all."""
    silent = ("none", "note")
    if said.severity in silent:
        return truth.severity in silent or truth.wait_is_unclear
    return said.severity == truth.severity
