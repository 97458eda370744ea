from openai import OpenAI


class Gateway:
    def GenerateCheckedText(self, turns):
        return OpenAI().responses.create(model="gpt-4o", input=turns).output_text
