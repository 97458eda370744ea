import sys

from openai import OpenAI

client = OpenAI()


def surrender(error):
    print(error)
    raise RuntimeError("no answer") from error


def leave(error):
    print(error)
    sys.exit(2)


def raise_unless_busy(error):
    if "busy" in str(error):
        return
    raise error


def title(text):
    failures = 0
    while True:
        try:
            return client.responses.create(input=text)  # expect: info "up to 3 attempts"
        except Exception as error:
            failures += 1
            if failures == 3:
                surrender(error)


def summary(text):
    while True:
        try:
            return client.responses.create(input=text)
        except Exception as error:
            leave(error)


def tags(text):
    while True:
        try:
            return client.responses.create(input=text)  # expect: warning
        except Exception as error:
            raise_unless_busy(error)


def slug(text, left=2):
    try:
        return client.responses.create(input=text)  # expect: info "up to 3 attempts"
    except Exception:
        return slug(text, left - 1) if left > 0 else None


def caption(text):
    n = 0
    while (n := n + 1) < 4:
        try:
            return client.responses.create(input=text)  # expect: info
        except Exception:
            continue


def leave_if_refused(error):
    error.status_code == 401 and sys.exit(2)


def abort(stream):
    stream.close()


def digest(text, stream):
    while True:
        try:
            return client.responses.create(input=text)  # expect: warning
        except Exception as error:
            leave_if_refused(error)
            abort(stream)


def checks_its_input(text, stage):
    while True:
        if len(text) > MAX_LENGTH:
            raise ValueError("too long")
        try:
            if stage == "draft":
                return client.responses.create(input=text)  # expect: warning
            return None
        except Exception as error:
            if not should_pause(error):
                raise


def trims_its_input(turns):
    while True:
        try:
            return client.responses.create(input=turns)  # expect: info
        except Exception:
            if len(turns) < 3:
                raise
            del turns[0]
