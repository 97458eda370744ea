class Models:
    def __init__(self, names):
        self.by_name = {}
        for name in names:
            import google.generativeai as genai

            self.by_name[name] = genai.GenerativeModel(model_name=name)

    def ask(self, name, turns):
        while True:
            try:
                return self.by_name[name].generate_content(contents=turns)  # expect: warning
            except Exception as error:
                print(error)
