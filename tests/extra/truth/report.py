"""Adds up the comparison, and prints it."""
from collections import Counter, defaultdict
from dataclasses import dataclass

from grammar.program import Program
from verdicts import SEVERITIES, Verdict, agree

FEATURES_SHOWN = 25
EXAMPLES_SHOWN = 3


@dataclass
class Result:
    program: Program
    truth: Verdict
    said: Verdict

    @property
    def agrees(self):
        return agree(self.truth, self.said)

    @property
    def is_false_warning(self):
        return self.said.severity == "warning" != self.truth.severity

    @property
    def states_attempts(self):
        return None not in (self.truth.attempts, self.said.attempts)

    @property
    def miscounts(self):
        return self.states_attempts and self.truth.attempts != self.said.attempts


def share(results, test):
    return sum(map(test, results)) / max(1, len(results))


def print_figures(results):
    def figure(label, among, test):
        print(f"{label:22} {share(among, test):.4f}  ({sum(map(test, among))} of {len(among)})")

    figure("agreement", results, lambda each: each.agrees)
    figure("false warnings", results, lambda each: each.is_false_warning)
    stated = [each for each in results if each.states_attempts]
    figure("stated attempts right", stated, lambda each: not each.miscounts)
    sound = [each for each in results if each.truth.severity == "note"]
    figure("sound retries noted", sound, lambda each: each.said.severity == "note")
    pairs = Counter((each.truth.severity, each.said.severity) for each in results)
    print("\nran as \\ said" + "".join(f"{said:>9}" for said in SEVERITIES))
    for truth in SEVERITIES:
        print(f"{truth:13}" + "".join(f"{pairs[truth, said]:9}" for said in SEVERITIES))


def print_features(title, results, is_wrong):
    """Lists the features whose programs go wrong more often than the others, worst first."""
    usual = share(results, is_wrong)
    groups = defaultdict(list)
    for each in results:
        for feature, value in each.program.features.items():
            groups[f"{feature}: {value}"].append(each)

    def excess(label):
        return (share(groups[label], is_wrong) - usual) * len(groups[label]) ** 0.5

    worst = [label for label in sorted(groups, key=excess, reverse=True) if excess(label) > 0]
    if worst:
        print(f"\n{title}")
    for label in worst[:FEATURES_SHOWN]:
        wrong = [each.program.name for each in groups[label] if is_wrong(each)]
        examples = " ".join(wrong[:EXAMPLES_SHOWN])
        print(f"{len(wrong):5} of {len(groups[label]):<5} {label:50} {examples}")


def describe(result):
    truth, said = result.truth, result.said
    features = "; ".join(f"{name}: {value}" for name, value in result.program.features.items())
    verdicts = f"ran as {truth.severity} ({truth.attempts}), said {said.severity} ({said.attempts})"
    return f"{result.program.name} {verdicts}; {features}"


def print_report(results):
    print_figures(results)
    print_features("disagreements", results, lambda each: not each.agrees)
    print_features("false warnings", results, lambda each: each.is_false_warning)
    stated = [each for each in results if each.states_attempts]
    print_features("wrong number of attempts", stated, lambda each: each.miscounts)
