"""Plain NPCs that every GM can use with nothing prepared. Their figures are this project's, and from no book.

A row's `id` is on old buttons, so it is never used for another. Of its `weapons`, the last is the usual one.
"""

import csv
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from play import words
from play.reading import listings
from play.reading.matching import fold, without_detail
from play.reading.ratings import with_traits
from play.reading.traits_line import read_traits
from rules import compendium
from rules.character import Character
from rules.compendium import Section
from rules.library import SavedNpc

_NAME_COLUMNS = {"en": "name", "de": "name_de", "fr": "name_fr"}
_COPY_NUMBER = re.compile(r"(?= \d+$)")


@words.remembered
def every() -> Sequence[SavedNpc]:
    """All stand-ins, with their names and gear in the reader's language."""
    return [SavedNpc(int(row["id"]), _sheet(row)) for row in _rows()]


def local_name(name: str) -> str:
    """A stand-in's name in the reader's language, given it in any. Any other name stays as it is."""
    row = _by_name().get(fold(name))
    return row[_NAME_COLUMNS[words.language()]] if row else name


def namesakes(typed: str, among: Iterable[Character]) -> list[Character]:
    """The NPCs that have this stand-in's name in any language. `Guard 2` finds `Wache 2`.

    A name with no number finds the copies only if their stat block is not there.
    """
    row, number = _row_and_number(without_detail(typed))
    if row is None:
        return []
    stems = tuple(fold(row[column]) for column in _NAME_COLUMNS.values())
    named = [(who, *_row_and_number(who.name)) for who in among if fold(who.name).startswith(stems) and who.npc]
    alike = [(who, theirs) for who, their_row, theirs in named if their_row is row]
    return [who for who, theirs in alike if theirs == number] or [who for who, _theirs in alike if not number]


def _row_and_number(name: str) -> tuple[dict[str, str] | None, list[str]]:
    stem, *number = _COPY_NUMBER.split(fold(name))
    return _by_name().get(stem), number


def _sheet(row: dict[str, str]) -> Character:
    gear = [
        listings.item_of(compendium.listings(section)[name.strip()])
        for section in (Section.ARMOR, Section.WEAPONS)
        for name in filter(None, row[section].split(";"))
    ]
    figures = read_traits(row["traits"]).figures
    return with_traits(Character(0, local_name(row["name"]), gear=tuple(gear)), figures)


@cache
def _by_name() -> dict[str, dict[str, str]]:
    return {fold(row[column]): row for row in _rows() for column in _NAME_COLUMNS.values()}


@cache
def _rows() -> list[dict[str, str]]:
    with Path(__file__).with_name("stand_ins.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
