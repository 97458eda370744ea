# shellcheck shell=sh
# Python for the tests of reports. Each function prints a piece of a file.

# Three lines.
preamble() {
    printf 'import time\nfrom openai import OpenAI\nclient = OpenAI(max_retries=0)\n'
}

# endless NAME: a warning. Of its six lines, the loop is the second and the call is the fourth.
endless() {
    cat <<EOF
def $1(text):
    while True:
        try:
            return client.chat.completions.create(model="${2:-$1}", messages=text)
        except Exception:
            time.sleep(1)
EOF
}

# hasty NAME: an info, laid out likewise.
hasty() {
    endless "$@" | sed 's/while True/for attempt in range(3)/'
}

# sound NAME: no finding. Its cap is the two lines that name `limit`.
sound() {
    cat <<EOF
def $1(text):
    attempt = 0
    while True:
        try:
            return client.chat.completions.create(model="$1", messages=text)
        except Exception:
            attempt += 1
            time.sleep(2 ** attempt)
            if attempt >= 5:  # limit
                raise  # limit
EOF
}
