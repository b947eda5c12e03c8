"""Ids that carry their time, from which a bot works out how much of its three seconds is left."""

import itertools
import time
from datetime import UTC, datetime

EPOCH_MS = 1_420_070_400_000
_serial = itertools.count()


def snowflake():
    return (time.time_ns() // 1_000_000 - EPOCH_MS) << 22 | next(_serial) % (1 << 22)


def timestamp():
    return datetime.now(UTC).isoformat()
