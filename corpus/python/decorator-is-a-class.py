import openai

client = openai.OpenAI()


class Insist:
    def __init__(self, most):
        self.most = most

    def __call__(self, function):
        def wrapper(*args):
            for _ in range(self.most):
                try:
                    return function(*args)
                except openai.APIError:
                    pass

        return wrapper


@Insist(3)
def ask(text):
    return client.responses.create(model="gpt-4o", input=text)  # expect: info
