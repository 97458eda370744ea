from abc import ABC, abstractmethod


class Provider(ABC):
    @abstractmethod
    def send_prompt(self, prompt): ...

    def ask(self, prompt):
        while True:
            try:
                return self.send_prompt(prompt)  # expect: warning "no cap and no backoff"
            except Exception:
                continue
