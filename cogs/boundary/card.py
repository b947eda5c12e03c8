"""A card: what a feature wants shown, before it is fitted to Discord's limits."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple, TypeVar

from cogs.boundary.press import Press
from cogs.boundary.text import length, small
from play.words import _

LONGEST_CARD = 4096
LONGEST_MENU = 25
PAGE = 20
"""Lines on a page. Twenty of the longest still fit in one message."""

T = TypeVar("T")


class Tone(IntEnum):
    """The stripe's colour. The text always says the same."""

    PLAIN = 0x8A8F98
    GOOD = 0x3BA55D
    BAD = 0xC7773A
    GRAVE = 0xC0392B
    CALL = 0xE0B23C
    PROSE = 0x7B68AE
    """A user's own words. Nothing that the bot says has this colour."""


class Button(NamedTuple):
    """A button under a card. A `main` one is highlighted."""

    label: str
    press: Press
    main: bool = False


class Menu(NamedTuple):
    """A drop-down menu under a card, from which one option is chosen."""

    placeholder: str
    press: Press
    options: Sequence[tuple[str, str]]
    """Label and value."""


Row = Sequence[Button] | Menu


class Card(NamedTuple):
    """Text with a colored stripe, and any buttons, pings and file that go with it."""

    lines: Sequence[str]
    """Markdown. Users' text in it has been through `escape`."""
    tone: Tone = Tone.PLAIN
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    """Whoever must act. Nobody else is ever pinged."""
    call: str = ""
    """Follows the pings, and is what a phone's notification shows."""
    file: tuple[str, bytes] | None = None
    picture: str | None = None


def attached(caption: str, file: tuple[str, bytes]) -> Card:
    """A card with a file, given as name and content. The caption is translated here."""
    return Card([_(caption)], file=file)


def split(lines: Sequence[str], most: int) -> list[str]:
    """Join lines into texts of at most `most` characters each. An overlong line is broken, never cut."""
    if 2 * len(whole := "\n".join(lines)) <= most or length(whole) <= most:
        return [whole]
    pieces = lines if 2 * max(map(len, lines)) <= most else [piece for line in lines for piece in _broken(line, most)]
    ends, texts, start = [0, *accumulate([length(piece) + 1 for piece in pieces])], [], 0
    while start < len(pieces):
        stop = bisect_right(ends, ends[start] + most + 1) - 1
        texts.append("\n".join(pieces[start:stop]))
        start = stop
    return texts


def _broken(line: str, most: int) -> list[str]:
    return [line] if length(line) <= most else [line[at : at + most // 2] for at in range(0, len(line), most // 2)]


def paged(
    heading: Sequence[str],
    items: Sequence[T],
    line: Callable[[T], str],
    page: int,
    turn_to: Callable[[int], Press],
    size: int = PAGE,
) -> Card:
    """One page of a long list, with buttons to its neighbours."""
    pages = max(1, math.ceil(len(items) / size))
    page = min(page, pages - 1)
    lines = [*heading, *map(line, items[page * size : (page + 1) * size])]
    if pages == 1:
        return Card(lines)
    footer = small(_("Page {page} of {pages}").format(page=page + 1, pages=pages))
    neighbours = ((_("Previous page"), page - 1), (_("Next page"), page + 1))
    return Card([*lines, footer], rows=[[Button(label, turn_to(to)) for label, to in neighbours if 0 <= to < pages]])
