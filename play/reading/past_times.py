"""Reading a time in the past: a span before now, or a date."""

import re
from datetime import UTC, datetime

from play.reading.typed import MINUTE, plain_signs, read_duration
from play.refusal import Refusal

_ISO = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)")
_DOTTED = re.compile(r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})")
_AGO = re.compile(r"^(?:vor|seit|il y a|depuis) | ago$")


def read_past_time(typed: str, now: int) -> int | None:
    """Milliseconds since 1970, from `3 days` or from a date, which begins at midnight UTC. None if it is neither.

    Refuses a date that does not exist or is yet to come.
    """
    text = plain_signs(typed).strip().lower()
    if date := _ISO.fullmatch(text) or _DOTTED.fullmatch(text):
        try:
            day = datetime(int(date["year"]), int(date["month"]), int(date["day"]), tzinfo=UTC)
        except ValueError:
            raise Refusal("There is no such date as {typed}.", typed=typed) from None
        if (time := int(day.timestamp()) * 1000) > now:
            raise Refusal("{typed} is yet to come.", typed=typed)
        return max(time, 0)
    try:
        minutes = read_duration(_AGO.sub("", text))
    except Refusal:
        return None
    return now - minutes * MINUTE if minutes else None
