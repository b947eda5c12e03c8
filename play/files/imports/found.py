"""What a file held, and the loose reading that other programs' files need."""

import re
from enum import StrEnum, auto
from typing import Any

import msgspec

from play.reading.typed import without_separators
from rules.character import Character
from rules.effect import Effect
from rules.gear import Item
from rules.traits import ATTRIBUTE_OF, EITHER_OR, Attribute, Background, Skill

FOUNDRY = "Foundry VTT"
PLAYER = 1
"""Stands in for the owner of a character that is not an NPC, until it has one."""
LONGEST_REMINDER = 400

_NAMES: dict[type[StrEnum], frozenset[str]] = {kind: frozenset(kind) for kind in (Attribute, Skill, Background)}


class Remark(StrEnum):
    """Something that an import left out or had to guess, which the user is told."""

    LEFT_OUT = auto()
    OUT_OF_RANGE = auto()
    NEVER_BOTH = auto()
    OVERRIDE_ADDED = auto()
    OVERRIDE_REPLACED = auto()
    TAKEN_AS_READY = auto()
    TAKEN_AS_LOADED = auto()
    SITUATIONAL = auto()
    PROSE_ONLY = auto()
    WHOLE_POOLS = auto()
    DICE_DAMAGE = auto()
    PRINTED_INSTEAD = auto()
    RATINGS_AS_FILED = auto()


class Found(msgspec.Struct):
    """The characters, items and Potentials read from a file. `source` names the program that wrote it."""

    source: str
    characters: list[Character] = []
    items: list[Item] = []
    potentials: list[Effect] = []
    private_notes: str = ""
    """Those of its only character."""
    has_modifiers: bool = False
    """Its users enter a modifier for each printed bonus, since the program applies none."""
    unnamed_currency: bool = False
    """A sum of money in it names no currency, so that was guessed."""
    remarks: dict[Remark, list[str]] = {}
    """What was left out or guessed, each with the names that it concerns."""

    def remark(self, kind: Remark, about: str) -> None:
        """Note something to tell the user about the thing with this name."""
        self.remarks.setdefault(kind, []).append(about)

    def withdraw(self, kind: Remark, about: str) -> None:
        """Take a remark back, since its thing is not imported after all."""
        if names := [name for name in self.remarks.pop(kind, []) if name != about]:
            self.remarks[kind] = names

    def bounded(self, value: Any, low: int, high: int, about: str, default: int = 0) -> int:
        """A value as a number from `low` to `high`, with a remark if it had to be brought into that range."""
        read = number(value, default)
        if not low <= read <= high:
            self.remark(Remark.OUT_OF_RANGE, about)
        return min(max(read, low), high)

    def with_ratings(self, character: Character, attributes: Any, skills: Any, backgrounds: Any) -> Character:
        """The character with these ratings, each a mapping from a program's key to a figure.

        An NPC's skills are whole pools.
        """
        read = {self._trait(key, Attribute): value for key, value in mapping(attributes).items()}
        rated = {a: self.bounded(read[a], 1, 6, a, 1) for a in Attribute if a in read}
        read = {self._trait(key, Skill): value for key, value in mapping(skills).items()}
        learnt = {s: n for s in ATTRIBUTE_OF if (n := self.bounded(read.get(s), 0, 100 if character.npc else 6, s))}
        for pair in EITHER_OR:
            if all(skill in learnt for skill in pair):
                del learnt[lower := min(pair[::-1], key=learnt.__getitem__)]
                self.remark(Remark.NEVER_BOTH, lower)
        read = {self._trait(key, Background): value for key, value in mapping(backgrounds).items()}
        had = {b: n for b in Background if (n := self.bounded(read.get(b), 0, 6, b))}
        character = character.but(attributes=rated, profile=character.profile.but(backgrounds=had))
        return character.but(pools=learnt) if character.npc else character.but(skills=learnt)

    def _trait(self, key: str, kind: type[StrEnum]) -> str | None:
        name = snake(key)
        name = {"artifact": "artifact_lore"}.get(name, name)
        if name in _NAMES[kind]:
            return name
        self.remark(Remark.LEFT_OUT, key)
        return None


def value_at(document: Any, *path: str) -> Any:
    """The value under these nested keys, or None if any is missing."""
    for key in path:
        document = document.get(key) if isinstance(document, dict) else None
    return document


def mapping(value: Any) -> dict[str, Any]:
    """The value if it is a JSON object, or else an empty one."""
    return value if isinstance(value, dict) else {}


def sequence(value: Any) -> list[Any]:
    """The value if it is a JSON array, or else an empty one."""
    return value if isinstance(value, list) else []


def number(value: Any, default: int = 0) -> int:
    """The whole number in a value, which may be text such as `130 CD`, `1,500` or `2T`. With none, the default."""
    if not isinstance(value, str | int | float):
        return default
    if type(value) is int and abs(value) < 10**9:
        return value
    digits = without_separators(value[:40]) if isinstance(value, str) else str(value)[:40]
    match = re.search(r"[+-]?\d{1,9}", digits)
    return int(match[0]) if match else default


def text(value: Any, longest: int = 60) -> str:
    """The value as one line of at most `longest` characters. Anything but a string is empty."""
    return (
        " ".join(value[: 4 * longest].encode(errors="ignore").decode().split())[:longest]
        if isinstance(value, str)
        else ""
    )


def snake(key: str) -> str:
    """A key such as `artifactLore` or `Artifact Lore` as `artifact_lore`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])| ", "_", key[:60]).lower()
