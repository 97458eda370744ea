from engine import Engine


def report(month):
    while True:
        try:
            return Engine().generate_report(month)
        except OSError:
            pass


def report_with(source, month):
    while True:
        try:
            return source.generate_report(month)
        except OSError:
            pass
