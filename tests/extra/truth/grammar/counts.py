"""How the attempts are counted, with the faults that lie within the count itself."""
from dataclasses import dataclass

from .draft import Choices, assignments, in_javascript, in_loop, in_method, in_python, lines, suite
from .limits import limit

GIVE_UP = 'raise RuntimeError("no answer")'

count = Choices("count")


@dataclass
class Count:
    step: str = ""
    spent: str = ""  # true when it is time to give up
    alive: str = ""  # the opposite
    guard: str = ""  # in place of both, a statement that throws
    reset: str = ""
    rewind: str = ""
    index: str = ""  # grows with the attempts
    header: str = ""  # of a `for` loop that does the counting


def increase(draft, place, sign="+"):
    spellings = [f"{place} {sign}= 1", f"{place} {sign}= 1", f"{place} = {place} {sign} 1"]
    return draft.any_of(*spellings)


def tally(draft, place, bound, movable_bound=""):
    """Gives the first value of a number kept in `place`, and its count."""
    if draft.choose("direction", {"up": 3, "down": 1}) == "up":
        first, forth, back, index = draft.any_of("0", "0", "1"), "+", "-", place
        spent, alive = draft.any_of(
            (f"{place} >= {bound}", f"{place} < {bound}"),
            (f"{place} >= {bound}", f"{place} < {bound}"),
            (f"{place} > {bound}", f"{place} <= {bound}"),
            (f"{place} == {bound}", f"{place} != {bound}"),
            (f"{bound} <= {place}", f"{bound} > {place}"),
            (f"{bound} - {place} <= 0", f"{bound} - {place} > 0"),
            (f"not {place} < {bound}", f"not {place} >= {bound}"),
            (f"{place} + 1 > {bound}", f"{place} + 1 <= {bound}"),
        )
    else:
        first, forth, back, index, movable_bound = bound, "-", "+", "", ""
        spent, alive = draft.any_of(
            (f"{place} <= 0", f"{place} > 0"),
            (f"{place} == 0", f"{place} != 0"),
            (f"{place} < 1", f"{place} >= 1"),
            (f"not {place}", place),
        )
    step, rewind = increase(draft, place, forth), increase(draft, place, back)
    if draft.has_fault("never stepped"):
        step = ""
    elif draft.has_fault("wrong direction"):
        step, index = rewind, ""
    elif movable_bound and draft.has_fault("limit moves"):
        step = lines(step, increase(draft, movable_bound))
    elif forth == "+" and draft.has_fault("held below the limit"):
        step = f"{place} = min({place} + 1, 2)"
    return first, Count(step, spent, alive, reset=f"{place} = {first}", rewind=rewind, index=index)


def negated(test):
    return {"spent": test, "alive": f"not {test}"}


def affirmed(test):
    return {"spent": f"not {test}", "alive": test}


def throw_if(draft, spent, reset=""):
    if draft.has_fault("test only logs"):
        return suite(f"if {spent}", 'print("this is taking long")')
    if reset and draft.has_fault("starts over at the limit"):
        return suite(f"if {spent}", reset)
    return suite(f"if {spent}", GIVE_UP)


@count.add(8)
def local(draft):
    bound, movable = limit(draft), ""
    if draft.fault == "limit moves":
        draft.state["$allowed"] = bound
        bound = movable = "$allowed"
    draft.state["$attempts"], counted = tally(draft, "$attempts", bound, movable)
    return counted


@count.add(2)
def local_tested_by_a_helper(draft):
    bound = limit(draft)
    draft.state["$attempts"] = "0"
    step = "" if draft.has_fault("never stepped") else increase(draft, "$attempts")
    if draft.chance(0.5):
        draft.helper(suite("def $check_attempts($made, $most)", throw_if(draft, "$made >= $most")))
        return Count(step, guard=f"$check_attempts($attempts, {bound})", index="$attempts")
    test = "$made < $most"
    if draft.has_fault("helper always agrees"):
        test = draft.any_of("True", "$made >= 0", "$most > 0")
    draft.helper(suite("def $should_retry($made, $most)", f"return {test}"))
    return Count(step, **affirmed(f"$should_retry($attempts, {bound})"), index="$attempts")


@count.add(2)
def local_stepped_by_a_helper(draft):
    bound = limit(draft)
    draft.state["$attempts"] = "0"
    body = draft.any_of("return $made + 1", "$made += 1\nreturn $made")
    draft.helper(suite("def $next_attempt($made)", body))
    target = "" if draft.has_fault("stepped in a copy") else "$attempts = "
    step = f"{target}$next_attempt($attempts)"
    return Count(step, f"$attempts >= {bound}", f"$attempts < {bound}", index="$attempts")


@count.add(2, when=in_javascript)
def stepped_within_the_test(draft):
    bound = limit(draft)
    draft.state["$attempts"] = "0"
    sign = "--" if draft.has_fault("wrong direction") else "++"
    value = draft.any_of(f'js("$attempts{sign}")', f'js("{sign}$attempts")')
    return Count("", f"{value} >= {bound}", f"{value} < {bound}", rewind="$attempts -= 1")


@count.add(3)
def entry_of_a_table(draft):
    place = '$progress["$attempts"]'
    first, counted = tally(draft, place, limit(draft))
    draft.state["$progress"] = f'{{"$attempts": {first}}}'
    if counted.step and draft.chance(0.5):
        copy = ""
        if draft.has_fault("stepped in a copy"):
            copy = "$record = {**$record}"
        step = counted.step.replace("$progress", "$record")
        draft.helper(suite("def $record_failure($record)", copy, step))
        counted.step = "$record_failure($progress)"
    return counted


@count.add(2, when=lambda draft: draft.packaging != "decorator")
def global_variable(draft):
    first, counted = tally(draft, "$failures", str(draft.random.randint(4, 8)))
    draft.definitions.append(f"$failures = {first}")
    draft.declarations = "global $failures"
    if counted.step and draft.chance(0.5):
        draft.definitions.append(suite("def $record_failure()", draft.declarations, counted.step))
        counted.step = "$record_failure()"
    return counted


def methods_for(draft, inner, receiver):
    """Gives the methods that keep the count `inner`, and the count as their caller sees it."""
    methods = [suite("def $reset(self)", inner.reset)]
    outer = Count(reset=f"{receiver}.$reset()")
    style = draft.choose("methods", {"getter": 1, "two": 1, "one": 1, "throwing": 1, "nested": 1})
    if style == "one":
        methods.append(suite("def $try_again(self)", inner.step, f"return {inner.alive}"))
        return methods, Count(**affirmed(f"{receiver}.$try_again()"), reset=outer.reset)
    if style == "throwing":
        guard = throw_if(draft, inner.spent, inner.reset)
        methods.append(suite("def $spend(self)", inner.step, guard))
        return methods, Count(guard=f"{receiver}.$spend()", reset=outer.reset)
    step = inner.step
    if style == "nested":
        methods.append(suite("def $advance(self)", step))
        step = "self.$advance()"
    methods.append(suite("def $record_failure(self)", step))
    spent = "False" if draft.has_fault("helper always agrees") else inner.spent
    test = suite("def $exhausted(self)", f"return {spent}")
    methods.append(lines("@property", test) if style == "getter" else test)
    asked = f"{receiver}.$exhausted" + ("" if style == "getter" else "()")
    return methods, Count(f"{receiver}.$record_failure()", **negated(asked), reset=outer.reset)


@count.add(6)
def budget_object(draft):
    first, inner = tally(draft, "self.$used", "self.$most", "self.$most")
    methods, outer = methods_for(draft, inner, "$budget")
    fields = assignments({"self.$most": "$most", "self.$used": first})
    draft.helper(suite("class $RetryBudget", suite("def __init__(self, $most)", fields), *methods))
    draft.state["$budget"] = f"$RetryBudget({limit(draft)})"
    return outer


@count.add(12, when=in_method)
def own_field(draft):
    draft.fields["self.$most"] = str(draft.random.randint(4, 8))
    draft.fields["self.$used"], counted = tally(draft, "self.$used", "self.$most", "self.$most")
    if draft.chance(0.6):
        methods, counted = methods_for(draft, counted, "self")
        draft.methods += methods
    return counted


@count.add(2)
def closure(draft):
    first, inner = tally(draft, "$used", "$most", "$most")
    take = suite("def $take()", "nonlocal $used, $most", inner.step, f"return {inner.alive}")
    draft.helper(suite("def $make_budget($most)", f"$used = {first}", take, "return $take"))
    draft.state["$may_retry"] = f"$make_budget({limit(draft)})"
    return Count(**affirmed("$may_retry()"))


@count.add(3, when=in_loop)
def generator(draft):
    first, inner = tally(draft, "$used", "$most", "$most")
    loop = draft.any_of(
        suite(f"while {inner.alive}", "yield $used", inner.step),
        suite("while True", "yield $used", inner.step, suite(f"if {inner.spent}", "return")),
    )
    draft.helper(suite("def $each_attempt($most)", f"$used = {first}", loop))
    header = f"for $attempt in $each_attempt({limit(draft)})"
    return Count(header=header, index="$attempt" if inner.index else "")


@count.add(5, when=in_loop)
def range_(draft):
    bound = limit(draft, may_be_infinite=draft.is_js)
    span = draft.any_of(bound, bound, f"1, {bound} + 1")
    header = f"for $attempt in range({span})"
    return Count(header=header, rewind="$attempt -= 1", reset="$attempt = 0", index="$attempt")


@count.add(2, when=in_loop)
def endless_range(draft):
    bound = limit(draft)
    spent = draft.any_of(f"$attempt >= {bound}", f"$attempt == {bound} - 1")
    header = "for $attempt in itertools.count()"
    return Count(spent=spent, header=header, rewind="$attempt -= 1", index="$attempt")


@count.add(when=in_python)
def iterator(draft):
    bound = limit(draft)
    draft.state["$counter"] = "itertools.count(1)"
    return Count("", f"next($counter) >= {bound}", f"next($counter) < {bound}")


@count.add(4)
def deadline(draft):
    now = draft.any_of("time.time()", "time.monotonic()")
    span = draft.seconds(draft.any_of(45, 60, 90))
    if draft.chance(0.5):
        draft.state["$deadline"] = f"{now} + {span}"
        if draft.has_fault("wrong direction"):
            return Count("", f"{now} + {span} < $deadline", f"{now} + {span} >= $deadline")
        return Count("", f"{now} > $deadline", f"{now} < $deadline")
    draft.state["$started"] = now
    return Count("", f"{now} - $started > {span}", f"{now} - $started < {span}")


@count.add(2)
def deadline_object(draft):
    end = f"self.$end = time.time() + {draft.seconds(60)}"
    restart = "self.$restart()" if draft.has_fault("limit moves") else ""
    methods = [
        suite("def __init__(self)", end),
        suite("def $restart(self)", end),
        suite("def $expired(self)", restart, "return time.time() >= self.$end"),
    ]
    draft.helper(suite("class $Deadline", *methods))
    draft.state["$timer"] = "$Deadline()"
    return Count(**negated("$timer.$expired()"), reset="$timer.$restart()")


@count.add(2)
def shrinking_list(draft):
    draft.state["$chances"] = "[1, 2, 3, 4, 5]"
    step = draft.any_of("$chances.pop()", "$chances.pop(0)", "$chances = $chances[1:]")
    if draft.has_fault("never stepped"):
        step = "print($chances[0])"
    elif draft.fault in ("test only logs", "tested for some failures"):
        step = "$chances = $chances[1:]"  # popping an empty list would end the loop
    elif draft.has_fault("stepped in a copy"):
        step = "$rest = $chances[1:]\nprint($rest)"
    spent = draft.any_of("len($chances) == 0", draft.spell("not $chances", "not len($chances)"))
    alive = draft.any_of("len($chances) > 0", draft.spell("$chances", "len($chances)"))
    return Count(step, spent, alive, rewind="$chances.append(1)")


@count.add(2)
def growing_list(draft):
    bound = limit(draft)
    draft.state["$errors"] = "[]"
    step = '$errors.append("failed")'
    if draft.has_fault("held below the limit"):
        step = lines(step, "$errors = $errors[-2:]")
    size = "len($errors)"
    return Count(
        step, f"{size} >= {bound}", f"{size} < {bound}", rewind="$errors.pop()", index=size
    )


@count.add()
def halved_size(draft):
    draft.state["$size"] = "4096"
    step = "$size = $size // 2"
    if draft.has_fault("wrong direction"):
        step = "$size = $size * 2"
    elif draft.has_fault("held below the limit"):
        step = "$size = max($size // 2, 512)"
    return Count(step, "$size < 100", "$size >= 100")


@count.add(2)
def optional_limit(draft):
    off, is_on = draft.any_of(("None", "$max_attempts is not None"), ("0", "$max_attempts > 0"))
    draft.parameters["$max_attempts"] = draft.any_of(off, "5")
    if draft.parameters["$max_attempts"] == off and not draft.has_fault("limit is infinite"):
        draft.argument = "6"
    draft.state["$attempts"] = "0"
    spent = f"({is_on} and $attempts >= $max_attempts)"
    return Count(increase(draft, "$attempts"), **negated(spent), index="$attempts")


@count.add(2)
def flag(draft):
    draft.state["$retried"] = "False"
    value = "False" if draft.has_fault("never stepped") else "True"
    return Count(guard=lines(throw_if(draft, "$retried"), f"$retried = {value}"))


@count.add(3)
def nothing(draft):
    return Count()
