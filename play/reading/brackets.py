"""Reading what a post asks for in square brackets, such as `[Stealth 2]`, in English, German or French.

The reader's language does not matter, so a post means the same when it is corrected.
"""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from functools import cache
from itertools import islice
from typing import NamedTuple

from play.reading.matching import fold, near_miss
from play.reading.trait_languages import in_every_language
from play.reading.trait_names import named_exactly, words_of
from play.reading.typed import plain_signs, read_difficulty, read_modifier, read_pool
from play.terms import RUNGS, TRAITS
from rules.traits import Attribute, Skill

LONGEST = 100
"""Characters between two brackets. More are always prose."""
_MOST_COMPARED = 20
"""Brackets of one post that are searched for a misspelling, which is the slow part."""
_LONGEST_NAME = 6
"""In words."""
_ALIKE = 0.8


class Verb(Enum):
    """What a bracket does."""

    CHECK = auto()
    ATTACK = auto()
    DODGE = auto()
    BLOCK = auto()
    PASSIVE = auto()
    END_TURN = auto()


class Order(NamedTuple):
    """One bracket that asks for something. `name` is a skill, a saved roll or the targets, and empty for a pool."""

    typed: str
    verb: Verb
    name: str = ""
    difficulty: int | None = None
    modifier: int = 0
    dice: int | None = None
    weapon: str | None = None
    distance: int | None = None


class NearMiss(NamedTuple):
    """A bracket that is prose as it stands, and the order that it is a slip away from. Both have their brackets."""

    typed: str
    guess: str


_SPELLINGS = {
    Verb.ATTACK: ("attack", "Angriff", "angreifen", "attaque", "attaquer"),
    Verb.DODGE: ("dodge", "ausweichen", "esquive", "esquiver"),
    Verb.BLOCK: ("block", "parry", "Parade", "parieren", "parer"),
    Verb.PASSIVE: ("passive", "passiv", "passif"),
    Verb.END_TURN: ("end turn", "end of turn", "Zug beenden", "Zugende", "fin du tour", "fin de tour"),
}
_VERBS = {fold(spelling): verb for verb, spellings in _SPELLINGS.items() for spelling in spellings}
_FILLERS = ("roll", "rolls", "check", "test", "probe", "wurf", "jet", "de")

# An escaped character and a span of code are matched only to be skipped. So is the label of a link.
_BRACKET = re.compile(rf"\\.|`[^`]+`|\[([^\[\]\n]{{1,{LONGEST}}})\](?!\()")
_MODIFIER = re.compile(r"(?:^| |(?<=\d))([+-] ?\d{1,9}) ?[dw]?(?= |$)", re.IGNORECASE)
_DICE = re.compile(r"(?:^| )(\d{1,9}) ?(?:dice|die|w(?:ü|u|ue)rfel|d[ée]s?|[dw]6?)(?= |$)", re.IGNORECASE)
_DISTANCE = re.compile(r"(?:^| )(?:(?:at|auf|[àa]) )?(\d{1,5}) ?m(?= |$)", re.IGNORECASE)
_WEAPON = re.compile(r"(?:^| )(?:with|mit|avec) (.+)", re.IGNORECASE)
_BEFORE_TARGET = re.compile(r"^(?:on|auf|gegen|sur|contre) ", re.IGNORECASE)
_DIFFICULTY = re.compile(r"(?:(?:vs\.?|against|gegen|contre|difficulty|schwierigkeit|difficulte) )?(.+?)(?: \(\d+\))?")


def orders_in(text: str, saved: Collection[str] = ()) -> Iterator[Order]:
    """A post's orders, as they are written. `saved` names the speaker's saved rolls. Refuses a number out of range."""
    names = {fold(name) for name in saved}
    return filter(None, (_order(inside, names) for inside in _brackets(text)))


def near_misses(text: str, saved: Collection[str] = ()) -> Iterator[NearMiss]:
    """The brackets that were probably meant as orders."""
    names = {fold(name) for name in saved}
    prose = (inside for inside in dict.fromkeys(_brackets(text)) if not _order(inside, names))
    for inside in islice(prose, _MOST_COMPARED):
        if guess := next((each for each in _respelt(inside.split(), saved) if _order(each, names)), None):
            yield NearMiss(f"[{inside}]", f"[{guess}]")


def _brackets(text: str) -> list[str]:
    return [inside for inside in _BRACKET.findall(text) if inside] if "[" in text else []


def _order(inside: str, saved: Collection[str]) -> Order | None:
    typed, line = f"[{inside}]", " ".join(plain_signs(inside).split())
    if fold(line) in saved:
        return Order(typed, Verb.CHECK, line)
    line, modifier = _take(_MODIFIER, line)
    line, dice = _take(_DICE, line)
    parts, order = line.split(), None
    for count in range(min(len(parts), _LONGEST_NAME), 0, -1):
        name, rest = " ".join(parts[:count]), " ".join(parts[count:])
        if verb := _VERBS.get(fold(name).rstrip(":")):
            order = _move(Order(typed, verb), rest)
        elif fold(name) in saved or _is_rolled(name, with_terms=bool(rest or modifier)):
            order = _check(Order(typed, Verb.CHECK, name.rstrip(":,")), rest)
        if order:
            break
    if not order and dice:
        order = _check(Order(typed, Verb.CHECK), line)
    if not order:
        return None
    return order._replace(modifier=read_modifier(modifier) if modifier else 0, dice=read_pool(dice) if dice else None)


def _take(term: re.Pattern[str], line: str) -> tuple[str, str | None]:
    """The line without a term, and the term's value."""
    found = term.search(line)
    return ((line[: found.start()] + line[found.end() :]).strip(), found[1]) if found else (line, None)


def _is_rolled(name: str, *, with_terms: bool) -> bool:
    """An attribute cannot be rolled, but `[Agility 2]` was meant to be, and its check is refused with the reason."""
    if not re.fullmatch(r"[\w +()]+[:,]?", name):
        return False
    parts = words_of(name)
    trait = named_exactly(parts)
    if trait is None and isinstance(named_exactly(parts[:1]), Attribute):
        trait = named_exactly(parts[1:])
    return isinstance(trait, Skill) or (with_terms and isinstance(trait, Attribute))


def _check(order: Order, rest: str) -> Order | None:
    if not rest:
        return order
    found = _DIFFICULTY.fullmatch(fold(rest))
    if found and re.fullmatch(r"[0-9]{1,6}", found[1]):
        return order._replace(difficulty=read_difficulty(found[1]))
    return order._replace(difficulty=_rungs()[found[1]]) if found and found[1] in _rungs() else None


def _move(order: Order, rest: str) -> Order | None:
    if order.verb is Verb.ATTACK:
        rest, distance = _take(_DISTANCE, rest)
        rest, weapon = _take(_WEAPON, rest)
        targets = _BEFORE_TARGET.sub("", rest)
        return order._replace(name=targets, weapon=weapon, distance=int(distance) if distance else None)
    rest, weapon = _take(_WEAPON, rest) if order.verb is Verb.BLOCK else (rest, None)
    return None if rest else order._replace(weapon=weapon)


def _respelt(parts: list[str], saved: Collection[str]) -> Iterator[str]:
    """The words without fillers; with their start taken for a known name; with their end taken for a difficulty."""
    if not parts or parts[0].endswith(":"):
        return
    if len(kept := [part for part in parts if fold(part) not in _FILLERS]) < len(parts):
        yield " ".join(kept)
    for count in range(1, min(len(parts), 3) + 1):
        start, rest = " ".join(parts[:count]), parts[count:]
        if name := near_miss(start, (*_names(), *saved), _ALIKE) or (_completed(start) if rest else None):
            yield " ".join([name, *rest])
    line, modifier = _take(_MODIFIER, " ".join(parts))
    parts = line.split()
    for count in (2, 1):
        if parts[:-count] and (rung := near_miss(" ".join(parts[-count:]), _rung_names(), _ALIKE)):
            yield " ".join(filter(None, [*parts[:-count], rung, modifier]))


def _completed(start: str) -> str | None:
    """The one skill that starts so, as `Perc` does."""
    wanted = fold(start)
    names = [name for name in _skill_names() if fold(name).startswith(wanted)] if len(wanted) > 3 else []
    return names[0] if len({named_exactly(words_of(name)) for name in names}) == 1 else None


@cache
def _skill_names() -> list[str]:
    return [name for skill in Skill for name in in_every_language(TRAITS[skill])]


@cache
def _names() -> list[str]:
    return [*_skill_names(), *(spelling for spellings in _SPELLINGS.values() for spelling in spellings)]


@cache
def _rung_names() -> dict[str, int]:
    return {name: int(rung) for rung, english in RUNGS.items() for name in in_every_language(english)}


@cache
def _rungs() -> dict[str, int]:
    return {fold(name): difficulty for name, difficulty in _rung_names().items()}
