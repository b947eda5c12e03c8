"""The labels of suggestions, and the way back from a label to its value.

Discord's clients sometimes send the label, as after an edit or a change of channel. So a label is either its own value
or holds `DETAIL`, and only text that holds `DETAIL` has to be looked up.
"""

import zlib
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice
from operator import itemgetter

from cogs.boundary.text import length, shorten
from play.reading.matching import DETAIL

MOST_CHOICES = 25
LONGEST = 100
_SHORT = LONGEST // 2
"""So many characters fit, however Discord counts them."""

Suggestions = Iterable[tuple[str, str]]
"""Label and value, best first."""
Offer = Callable[[str], Awaitable[Suggestions]]
"""An option's suggestions for what has been typed."""


def shown(suggestions: Suggestions) -> list[tuple[str, str]]:
    """The first few, under labels that fit, differ from each other and lead back to their values."""
    # A value that was cut would mean something else, so one that is too long is not offered.
    first = dict.fromkeys(islice((pair for pair in suggestions if len(pair[1]) <= LONGEST), MOST_CHOICES))
    uses = Counter(map(itemgetter(0), first))
    return [
        (label, value)
        if (DETAIL in label or label == value)
        and uses[label] == 1
        and (len(label) <= _SHORT or length(label) <= LONGEST)
        else (_with_code(label, value), value)
        for label, value in first
    ]


async def value_of(text: str, offer: Offer) -> str:
    """The value that a label stands for, or a list with values for its labels. Other text stays as it is."""
    text = _among(text, await offer(_name_in(text))) or _among(text, await offer("")) or text
    if "," not in text:
        return text
    parts = text.split(",")
    for at in [at for at, part in enumerate(parts) if DETAIL in part][:MOST_CHOICES]:
        label = parts[at].strip()
        parts[at] = parts[at].replace(label, _among(label, await offer(_name_in(label))) or label)
    return ",".join(parts)


def _among(text: str, suggestions: Suggestions) -> str | None:
    for label, value in suggestions:
        # The last entry of a list may have been cut anywhere, so its code alone must do.
        if text == label or (text.endswith(_code(value)) and ("," not in text or text == _with_code(label, value))):
            return value
    return None


def _name_in(label: str) -> str:
    """What to type to be offered this label."""
    return label.rpartition(DETAIL)[0].partition(DETAIL)[0].rstrip("…· ")


def _with_code(label: str, value: str) -> str:
    code = _code(value)
    return shorten(label, LONGEST - len(code)) + code


def _code(value: str) -> str:
    """It follows from the value, or from a list's last entry, so it is the same whatever else is offered."""
    return f"{DETAIL}{zlib.crc32(value.rpartition(',')[2].strip().encode()) & 0xFFFFFF:06x}"
