"""A long list with a menu that chooses from the page that is shown."""

from collections.abc import Sequence
from typing import Protocol

from cogs.boundary.card import PAGE


class _Named(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


def choices_on(page: int, things: Sequence[_Named]) -> list[tuple[str, str]]:
    """A menu's options for the things that `paged` shows on this page, with their ids as values."""
    start = min(page, (len(things) - 1) // PAGE) * PAGE
    return [(thing.name, str(thing.id)) for thing in things[start : start + PAGE]]
