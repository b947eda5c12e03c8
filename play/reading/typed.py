"""Reading the small things that users type: names, numbers, difficulties and faces."""

import re
import unicodedata
from typing import NamedTuple, overload

from play.reading.matching import DETAIL, fold, pick, without_detail
from play.refusal import Refusal
from play.terms import RUNGS
from play.words import N_, _, remembered

LONGEST_NAME = 60
LONGEST_NOTE = 4000
HIGHEST_DIFFICULTY = 99
LARGEST_POOL = 100
LARGEST_MODIFIER = 50
LONGEST_WAIT = 365 * 1440
MINUTE = 60_000
"""In milliseconds, as all stored times are."""

_AMOUNT = re.compile(r"([+-]?)\s*(\d{1,9})\s*(?:[dw]6?|dice)?", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<=\d)[,.' ](?=\d{3}\b)")
_MINUTES_IN = {
    unit: minutes
    for minutes, units in {
        1: "m min mins minute minutes minuten",
        60: "h hr hrs hour hours heure heures std stunde stunden",
        1440: "d day days t tag tage tagen j jour jours",
        10080: "w week weeks woche wochen semaine semaines",
    }.items()
    for unit in units.split()
}
_SPAN = rf"(\d{{1,6}}(?:[.,]\d{{1,2}})?) ?({'|'.join(_MINUTES_IN)})(?![a-z]),? ?"
_JOINERS = "\u200c\u200d"  # part of some scripts and emojis


class Amount(NamedTuple):
    """`5`, or with a sign, `+2` or `-1`."""

    number: int
    relative: bool

    def applied_to(self, now: int) -> int:
        """The new value: `now` changed by a signed amount, or replaced by an unsigned one."""
        return now + self.number if self.relative else self.number


def plain_signs(typed: str) -> str:
    """The text with plain digits and minus signs, since phones turn a minus into one of several dashes."""
    return typed if typed.isascii() else re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", typed))


def without_separators(typed: str) -> str:
    """The text with `1,500` written as `1500`."""
    return _THOUSANDS.sub("", typed)


def comma_list(typed: str | None) -> list[str]:
    """Split a list at commas and semicolons only, for names that may hold a slash or an "and"."""
    return [part.strip() for part in re.split("[,;]", typed or "") if part.strip()]


def read_amount(typed: str, what: str) -> Amount:
    """Read `5`, `+2` or `-1`, with or without a `D`. It refuses anything else, and calls the value `what`."""
    match = _AMOUNT.fullmatch(plain_signs(typed).strip())
    if not match:
        raise Refusal("{what} takes a whole number such as 5, +2 or -1, not '{typed}'.", what=what, typed=typed)
    return Amount(int(match[1] + match[2]), bool(match[1]))


def within(number: int, allowed: range, what: str) -> int:
    """The number, if it is in the range. Otherwise it refuses, and calls the value `what`."""
    if number not in allowed:
        raise Refusal(
            "{what} runs from {low} to {high}, so it cannot be {number}.",
            what=what,
            low=allowed[0],
            high=allowed[-1],
            number=number,
        )
    return number


def read_pool(typed: str) -> int:
    """Read a number of dice. It refuses fewer than 1 or more than 100."""
    return within(read_amount(typed, _("A pool")).number, range(1, LARGEST_POOL + 1), _("A pool"))


def read_modifier(typed: str) -> int:
    """Read dice to add or take away. It refuses more than 50 either way."""
    allowed = range(-LARGEST_MODIFIER, LARGEST_MODIFIER + 1)
    return within(read_amount(typed, _("A modifier")).number, allowed, _("A modifier"))


@overload
def read_difficulty(typed: str) -> int: ...
@overload
def read_difficulty(typed: None) -> None: ...
def read_difficulty(typed: str | None) -> int | None:
    """A number, or a name as the bot shows it: `Difficult (4)` or `Difficulty 7`."""
    if typed is None:
        return None
    return _difficulty(typed)


@remembered
def _difficulty(typed: str) -> int:
    if number := re.fullmatch(r"[+-]?\d{1,6}", plain_signs(without_detail(typed))):
        return within(int(number[0]), range(HIGHEST_DIFFICULTY + 1), _("Difficulty"))
    if number := re.search(r"\d{1,6}$", fold(typed)):
        wordings = ("Difficulty {number}", _("Difficulty {number}"))
        if fold(typed) in [fold(wording.format(number=number[0])) for wording in wordings]:
            return _difficulty(number[0])
    name = re.sub(r"\s*\(\d+\)\s*$", "", typed).replace("_", " ").replace("-", " ")
    missing = N_("No difficulty '{typed}'. Give a number, or a rung such as Difficult.")
    for rung, english in RUNGS.items():
        if fold(name) == fold(english):
            return int(rung)
    return int(pick(name, RUNGS, lambda rung: _(RUNGS[rung]), missing))


def read_duration(typed: str) -> int:
    """Minutes, from `90m`, `1.5 h`, `2 days` or `1d 12h`. `off` is 0."""
    text = plain_signs(typed).strip().lower()
    if text in ("off", "none", "never", "no", "0", _("off")):
        return 0
    if not re.fullmatch(rf"(?:{_SPAN})+", text):
        raise Refusal("Give a time with its unit, such as 90m, 12h or 2 days, or `off`. Not '{typed}'.", typed=typed)
    minutes = sum(float(number.replace(",", ".")) * _MINUTES_IN[unit] for number, unit in re.findall(_SPAN, text))
    if not 1 <= minutes <= LONGEST_WAIT:
        raise Refusal("A time runs from 1 minute to 365 days.")
    return round(minutes)


def read_faces(typed: str) -> list[int]:
    """Read d6 faces, with or without anything between them. It refuses letters and other digits."""
    signs = [sign for sign in plain_signs(typed) if sign.isalnum()]
    for sign in signs:
        if sign not in "123456":
            raise Refusal("A die shows 1 to 6, not '{sign}'. Enter faces as in `1 4 3 4 6`.", sign=sign)
    return [int(sign) for sign in signs]


def tidy_name(typed: str) -> str:
    """One line, without invisible characters or the dot that parts a suggestion from its detail."""
    line = " ".join(unicodedata.normalize("NFC", typed).split())
    if line.isascii() and line.isprintable():
        return line
    visible = "".join([c for c in line if unicodedata.category(c) not in ("Cc", "Cf") or c in _JOINERS])
    return " ".join(visible.replace(DETAIL, " - ").split()).strip(_JOINERS + " ")


def read_name(typed: str) -> str:
    """Tidy a typed name. It refuses one that is empty or too long."""
    name = tidy_name(typed)
    if not name:
        raise Refusal("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise Refusal("A name has at most {most} characters; this has {n}.", most=LONGEST_NAME, n=len(name))
    return name
