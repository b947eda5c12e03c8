"""Reading the qualities of a printed weapon or armor."""

import re

from play.reading.item_terms import MOST_QUALITIES, QUALITY_NAME, quality_called
from play.reading.profiles.text import masked, split, trimmed
from play.reading.typed import LONGEST_NAME
from rules.compendium.notation import read_formula
from rules.gear import ItemQuality
from rules.qualities import quality_named

AND = r" (?i:and|et|und|&) "
_NAME = re.compile(QUALITY_NAME)
_ONE_FIGURE = re.compile(r"[+-]? ?((?:\d{1,2}\+)?F/[1-9]|\d{1,3}) ?(?:DC|[CDSTWE])?", re.IGNORECASE)
_BONUS = re.compile(r",? ?([+-]\d{1,2}) ?[DW]\b,? ?")
_ON_MENTAL_DEFENSE = re.compile(r"(?i) (?:on |to )?(?:Mental Defen[sc]e|PSY\+Faith/Willpower)(?: rolls)?")
_POWER_CELL = re.compile(r"\d+ ?Qt", re.IGNORECASE)
_CONDITIONAL = ("Respected", "Talisman")


def read_qualities(parts: list[str]) -> tuple[tuple[ItemQuality, ...], list[str]]:
    """The qualities among these parts of a line, and the parts that they do not hold in full."""
    found: dict[str, ItemQuality] = {}
    rest = []
    for part in parts:
        pieces = split(part, AND)
        read = [_quality(piece) for piece in pieces]
        whole = all(whole for _each, whole in read)
        for quality, _whole in read if whole or len(read) == 1 else ():
            if quality and (len(found) >= MOST_QUALITIES or found.setdefault(quality.name, quality) != quality):
                whole = False
        if not whole:
            rest.append(part)
    return tuple(found.values()), rest


def starts_with_quality(part: str) -> bool:
    """Whether a part of a line starts with the name of a printed quality."""
    name = _NAME.match(part)
    return bool(name and quality_called(name[0]))


def _quality(text: str) -> tuple[ItemQuality | None, bool]:
    """A quality, and whether it holds all of the text. A short name that the bot does not know is one too."""
    if not (start := _NAME.match(text)):
        return None, False
    known, figures = quality_called(start[0]), text[start.end() :].strip()
    name, bracketed = known or start[0].strip(), re.match(r"\(_*\)", masked(figures))
    after = figures[bracketed.end() :] if bracketed else figures
    figures = trimmed(figures[1 : bracketed.end() - 1]) if bracketed else figures
    unlike_a_quality = name.count(" ") > 2 or after or _POWER_CELL.match(figures)
    if name == "Talisman":
        figures = trimmed(_ON_MENTAL_DEFENSE.sub("", figures))
    if len(name) > LONGEST_NAME or (not known and unlike_a_quality):
        return None, False
    numbered = quality_named(name).numbered
    if one := _ONE_FIGURE.fullmatch(figures):
        figure = read_formula(one[1].upper())
        if numbered and not figure.fixed:
            return None, False
        return ItemQuality(name, figure), not (bracketed and after)
    if name in _CONDITIONAL:  # The rules tell the bonus from its condition by a comma.
        figures = trimmed(_BONUS.sub(r", \1D, ", figures))
    details = split(figures, ",") if bracketed else []
    whole = not after
    while details and len(f"{name} ({', '.join(details)})") > LONGEST_NAME:
        details, whole = details[: min(len(details) - 1, LONGEST_NAME)], False
    numbers = [int(number[1]) for detail in details if (number := re.match(r"[+-]?(\d{1,4})(?!\d)", detail))]
    # A bare Dazed turns all the damage to Ego, which one with a figure in words does not mean.
    if (numbered or (name == "Dazed" and figures)) and not (numbers and numbers[0]):
        return None, False
    return ItemQuality(f"{name} ({', '.join(details)})" if details else name), whole
