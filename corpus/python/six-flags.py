from openai import OpenAI

client = OpenAI()


def go(q):
    w0 = False
    w1 = False
    w2 = False
    w3 = False
    w4 = False
    w5 = False
    while True:
        try:
            return client.chat.completions.create(model="gpt-4o", messages=q)  # expect: warning
        except Exception as e:
            if not w0 and "x0" in str(e):
                log(0)
                w0 = True
            if not w1 and "x1" in str(e):
                log(1)
                w1 = True
            if not w2 and "x2" in str(e):
                log(2)
                w2 = True
            if not w3 and "x3" in str(e):
                log(3)
                w3 = True
            if not w4 and "x4" in str(e):
                log(4)
                w4 = True
            if not w5 and "x5" in str(e):
                log(5)
                w5 = True
            pass
