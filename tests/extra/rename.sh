#!/bin/sh
# Renaming what a corpus case defines changes no verdict, but as rename/exceptions.txt allows.
exec python3 -B "$(dirname "$0")/rename"
