"""Each trial has a short form, and a long one for `SOAK=1`."""

import os

SOAK = os.environ.get("SOAK") == "1"


def times(short, long):
    return long if SOAK else short
