"""Reading a profile's armor."""

import re
from itertools import pairwise

from play.reading.item_terms import ARMOR, ARMOR_RATINGS
from play.reading.profiles.draft import Draft
from play.reading.profiles.qualities import read_qualities, starts_with_quality
from play.reading.profiles.text import masked, says_nothing, shortened, split, trimmed
from rules.gear import Item

_RATING = re.compile(rf"\b{ARMOR}[ :]{{0,3}}(\d{{1,2}})(?![\dDW])", re.IGNORECASE)
_TOTAL = re.compile("total|gesamt", re.IGNORECASE)
_BARE_RATING = re.compile(r"(?i)\(((?:armou?r|armure|panzerung) )?(\d{1,2})\)(?= ?(?:[,;]|$))|^(\d{1,2})\b(?! ?x)")


def is_rating(part: str) -> bool:
    """Whether a part of a line is one such as `Armor 2`."""
    return bool(_RATING.fullmatch(part))


def read_armor(draft: Draft, text: str) -> None:
    """`Leather coat, Armor 3, Sealed (+2S)`. It is one item, whose rating is the total if one is printed."""
    bare = None if _RATING.search(masked(text)) else _BARE_RATING.search(text)
    if bare and not any(map(starts_with_quality, split(text[: bare.start()], "[,;]")[-1:])):
        text = f"{text[: bare.start()]}, Armor {bare[2] or bare[3]}{text[bare.end() :]}"
    ratings = list(_RATING.finditer(masked(text)))
    if not ratings or draft.armor:
        _read_unrated(draft, text)
        return
    if other := re.compile(r" (?:or|ou|oder) ").search(masked(text), ratings[0].end()):
        ratings = [rating for rating in ratings if rating.end() <= other.start()]
        draft.note(text[other.start() :])
        text = text[: other.start()]
    counted = max(ratings, key=lambda rating: (bool(_TOTAL.search(rating[0])), int(rating[1])))
    name = trimmed(text[: ratings[0].start()])
    parts = split(text[ratings[0].start() : counted.start()] + "," + text[counted.end() :], "[,;]")
    # What stands before a further rating is the name of another piece.
    pieces = [before for before, part in pairwise(parts) if _RATING.match(part) and not starts_with_quality(before)]
    qualities, rest = read_qualities([part for part in parts if part not in pieces])
    rest = [part for part in parts if part in pieces or part in rest]
    if shortened(name) != name:
        draft.note(name)
    if int(counted[1]) not in ARMOR_RATINGS:
        draft.note(counted[0])
    name = draft.label.capitalize() if says_nothing(name) else shortened(name)
    draft.armor = Item(name, armor=min(int(counted[1]), ARMOR_RATINGS[-1]), qualities=qualities)
    draft.note(", ".join(rest))


def _read_unrated(draft: Draft, text: str) -> None:
    """Clothes with no rating are an item if they have a quality, as in `Robe, Respected (Judges, +1D)`."""
    name, *parts = split(text, "[,;]") or [""]
    if draft.armor or name != shortened(name) or not any(map(starts_with_quality, parts)):
        draft.note(text)
        return
    qualities, rest = read_qualities(parts)
    draft.armor = Item(draft.label.capitalize() if says_nothing(name) else name, qualities=qualities)
    draft.note(", ".join(rest))
