from engine import Engine


def report(topic):
    while True:
        try:
            return Engine().generate_report(topic)  # expect: warning "no cap and no backoff"
        except Exception:
            pass
