from base import Provider
from providers import Claude, make_asker, make_provider

ask = make_asker()


class Reviewer:
    def __init__(self, judge: Provider, migration):
        self.author = Claude()
        self.editor = make_provider()
        self.judge = judge
        self.migration = migration

    def by_constructor(self, text):
        for _ in range(2):
            try:
                return self.author.run(text)  # expect: info "up to 2 attempts"
            except Exception:
                pass

    def by_factory(self, text):
        for _ in range(3):
            try:
                return self.editor.run(text)  # expect: info "up to 3 attempts"
            except Exception:
                pass

    def by_declared_type(self, text):
        for _ in range(4):
            try:
                return self.judge.send_prompt(text)  # expect: info "up to 4 attempts"
            except Exception:
                pass

    def common_name_alone(self):
        while True:
            try:
                return self.migration.run()
            except Exception:
                pass


class Terse(Claude):
    def inherited(self, text):
        while True:
            try:
                return self.run("Briefly: " + text)  # expect: warning "no cap and no backoff"
            except Exception:
                pass


def returned_function(text):
    while True:
        try:
            return ask(text)  # expect: warning "no cap and no backoff"
        except Exception:
            pass
