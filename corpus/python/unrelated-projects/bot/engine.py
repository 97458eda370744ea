from openai import OpenAI


class Engine:
    def generate_report(self, topic):
        return OpenAI().responses.create(model="gpt-4o", input=topic)
