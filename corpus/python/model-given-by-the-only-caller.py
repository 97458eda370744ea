from langchain_openai import ChatOpenAI


def ask(text, source):
    while True:
        try:
            return source.invoke(text)  # expect: warning
        except Exception:
            continue


def title(text):
    return ask(text, ChatOpenAI(model="gpt-4o"))
