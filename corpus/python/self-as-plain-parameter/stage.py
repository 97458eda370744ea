def reflect(self):
    for attempt in range(3):
        try:
            return self._query("reflect")  # expect: info
        except Exception:
            pass
