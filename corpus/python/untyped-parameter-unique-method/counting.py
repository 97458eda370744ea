import json


def count_parts(Gateway, turns):
    reply = Gateway.GenerateCheckedText(turns)
    rounds = 0
    while True:
        try:
            rounds += 1
            return json.loads(reply)["parts"]
        except Exception as error:
            if rounds > 3:
                return -1
            reply = Gateway.GenerateCheckedText(f"{turns} Fix this: {error}")  # expect: info
