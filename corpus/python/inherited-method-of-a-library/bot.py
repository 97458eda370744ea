from openai import OpenAI


class Bot:
    def reply_text(self, prompt):
        return OpenAI().responses.create(model="gpt-4o", input=prompt).output_text
