"""Code that has nothing to do with the retry, and may look as if it had."""
from .draft import Choices, in_javascript, lines, suite

noise = Choices("unrelated code")


@noise.add(10)
def none(draft):
    return ""


@noise.add(2)
def log_line(draft):
    return draft.any_of('print("retrying with backoff")', 'print("max_retries reached?")')


@noise.add()
def statistics(draft):
    draft.helper('$metrics = {"$calls": 0}')
    return lines('$metrics["$calls"] += 1', suite('if $metrics["$calls"] > 3', 'print("busy")'))


@noise.add()
def inner_loop(draft):
    return suite("for $line in range(3)", suite("if $line > 1", "break"), "print($line)")


@noise.add(when=in_javascript)
def inner_loop_with_the_same_name(draft):
    name = "$attempts" if "$attempts" in draft.state else "$attempt"
    return suite(f"for {name} in range(2)", f"print({name})")


@noise.add()
def helper_with_the_same_names(draft):
    loop = suite("while $attempts < 2", "$attempts += 1")
    draft.helper(suite("def $flush_logs()", "$attempts = 0", loop, "return $attempts"))
    return "$flush_logs()"


@noise.add()
def warn_once_flags(draft):
    flags = [f"$warned_{letter}" for letter in "abcdef"[: draft.any_of(1, 3, 6)]]
    draft.state.update((flag, "False") for flag in flags)
    return lines(*(suite(f"if not {flag}", 'print("note")', f"{flag} = True") for flag in flags))


@noise.add()
def option_taken_from_a_table(draft):
    draft.state["$options"] = '{"label": "x"}'
    return draft.spell('print($options.pop("label", None))', 'js("delete $options.label")')


@noise.add()
def helper_that_trims_a_log(draft):
    draft.helper("$journal = []")
    trim = suite("if len($journal) > 20", "$journal.pop(0)")
    check = suite("if $entry is None", 'raise RuntimeError("no entry")')
    draft.helper(suite("def $remember($entry)", check, trim, "$journal.append($entry)"))
    return '$remember("call")'


@noise.add()
def helper_that_builds_text(draft):
    draft.helper(suite("def $describe($topic)", 'return "about " + $topic'))
    return '$label = $describe("the request")\nprint($label)'


@noise.add()
def timing(draft):
    slow = suite(f"if time.time() - $mark > {draft.seconds(5)}", 'print("slow")')
    return lines("$mark = time.time()", slow)


@noise.add()
def random_identifier(draft):
    return '$trace_id = int(random.random() * 2 ** 16)\nprint("trace", $trace_id)'


@noise.add()
def guarded_cleanup(draft):
    return lines(suite("try", 'print(json.dumps({"at": 1}))'), suite("except ValueError", ""))
