class Engine:
    def generate_report(self, month):
        with open(f"{month}.csv") as file:
            return file.read()
