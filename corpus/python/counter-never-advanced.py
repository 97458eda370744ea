from openai import OpenAI


class Grader:
    def __init__(self):
        self.api = OpenAI()

    def __call__(self, conversation, allowed=5):
        used = 0
        while used < allowed:
            try:
                reply = self.api.chat.completions.create(model="gpt-4o", messages=conversation)  # expect: warning "no cap and no backoff"
                top = reply.choices[0]
                assert top.finish_reason == "stop"
                return top.message.content
            except Exception as problem:
                print("grading failed:", problem)
        raise RuntimeError("no grade produced")
