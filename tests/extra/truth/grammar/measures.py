"""Caps that count no attempts: clocks, lists, sizes and the waits themselves."""
from .counts import Count, count, negated
from .draft import in_javascript, in_loop, lines, suite
from .limits import limit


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
    elif draft.fault.startswith(("test", "giving up")):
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


@count.add(2, when=lambda draft: draft.packaging in ("inline", "wrapper"))
def deadline_set_by_the_caller(draft):
    draft.parameters["$deadline"] = "None"
    if not draft.has_fault("limit is infinite"):
        draft.argument = f"time.time() + {draft.seconds(60)}"
    return Count(**negated("($deadline is not None and time.time() > $deadline)"))


@count.add(2, when=in_javascript)
def signal_that_times_out(draft):
    draft.state["$signal"] = "AbortSignal.timeout(60000)"
    if draft.has_fault("limit is infinite"):
        draft.state["$signal"] = "AbortController().signal"
    if draft.chance(0.3):
        return Count(guard="$signal.throwIfAborted()")
    return Count(**negated("$signal.aborted"))


@count.add(6, when=lambda draft: draft.features["language"] == "async python")
def timeout_far_above(draft):
    draft.timeout = "None" if draft.has_fault("limit is infinite") else "60"
    return Count()


def list_of_waits(draft):
    spans = draft.any_of((1, 2, 4, 8), (1, 5, 30), (2, 2, 2, 2))
    return f"[{', '.join(map(draft.seconds, spans))}]"


@count.add(3, when=in_loop)
def loop_over_the_waits(draft):
    waits = list_of_waits(draft)
    if draft.chance(0.5):
        draft.helper(f"$SCHEDULE = {waits}")
        waits = "$SCHEDULE"
    if not draft.is_js and draft.has_fault("limit is infinite"):
        waits = f"itertools.cycle({waits})"
    return Count(header=f"for $gap in {waits}", delay="$gap")


@count.add(2, when=lambda draft: draft.fault in ("none", "never stepped"))
def waits_taken_from_a_list(draft):
    draft.state["$gaps"] = list_of_waits(draft)
    take = "$gaps[0]" if draft.has_fault("never stepped") else "$gaps.pop(0)"
    return Count(spent="len($gaps) == 0", delay=take)


@count.add(2)
def wait_outgrows_its_limit(draft):
    draft.state["$gap"] = draft.seconds(1)
    step, most = "$gap *= 2", draft.seconds(60)
    if draft.has_fault("held below the limit"):
        step = f"$gap = min($gap * 2, {draft.seconds(30)})"
    return Count(step, f"$gap > {most}", f"$gap <= {most}", delay="$gap")


@count.add(2)
def sum_of_the_waits(draft):
    gap, most = draft.seconds(2), draft.seconds(20)
    draft.state["$waited"] = "0"
    step = f"$waited {'=' if draft.has_fault('set instead of stepped') else '+='} {gap}"
    return Count(step, f"$waited >= {most}", f"$waited < {most}", delay=gap)
