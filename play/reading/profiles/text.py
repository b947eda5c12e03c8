"""Mending copied text, and cutting it up without regard to what stands in brackets."""

import re

from play.reading.matching import letters
from play.reading.typed import LONGEST_NAME, plain_signs

DICE = r"(\d{1,2}) ?[DW]6?\b"
"""A pool, as in `7D` or the German `7W`."""

SUCCESSES = re.compile(r"\(? ?\+ ?(\d) ?[SE]\)?", re.IGNORECASE)
"""What may follow a pool, as in `9D (+2S)` or `12D+5S`."""

_MENDS = (
    (re.compile(r"\x1b\[[\d;]{0,20}m"), ""),  # a terminal's colors
    (re.compile(r"\r\n?|[\f\v\x85\u2028\u2029]"), "\n"),
    (re.compile(r"\xad\s{0,3}|[\x00-\x08\x0e-\x1f\x7f\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff*`]|__"), ""),
    (re.compile(r"[^\S\n]{2,}|[^\S\n ]"), " "),
    (re.compile(r"~{2,9} ?([^~\n]{1,80})~{2,9}"), r"\n\n# \1\n"),
    (re.compile(r" \n ?|\n "), "\n"),
    (re.compile(r"^(?:[>•] ?|- (?=\w))", re.MULTILINE), ""),
    # A word that was broken at the end of a line. In `first- and second-hand` none was.
    (re.compile(r"-(?<=[a-zß-ÿ]-)\s(?!(?:and|or|und|oder|et|ou) )(?=[a-zß-ÿ])|-(?<=[A-Z]{2}-)\n(?=[A-Z]{2})"), ""),
)
_BRACKET = re.compile(r"[()\[\]]")
_NOTHING = frozenset(["", "none", "na", "aucun", "aucune", "neant", "rien", "kein", "keine", "nichts"])


def mended(text: str) -> str:
    """The text without ligatures, odd spaces and dashes, Markdown and hyphenation. A marked title starts with `#`."""
    text = plain_signs(text)
    for pattern, plain in _MENDS:
        text = pattern.sub(plain, text)
    return text.strip()


def says_nothing(text: str) -> bool:
    """Whether it is only a dash or a word such as `None`."""
    return letters(text) in _NOTHING


def masked(text: str) -> str:
    """The text at the same length, with underscores for all that is in brackets. A stray bracket hides nothing."""
    if "(" not in text and "[" not in text:
        return text
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, bracket.start()))
    pieces, at = [], 0
    for start, end in spans:
        pieces += [text[at:start], "_" * (end - start)]
        at = end
    return "".join(pieces) + text[at:]


def split(text: str, between: str) -> list[str]:
    """The pieces between the matches of a pattern outside brackets, without the empty ones."""
    pieces, at = [], 0
    for match in re.finditer(between, masked(text)):
        pieces.append(text[at : match.start()])
        at = match.end()
    return [piece for each in (*pieces, text[at:]) if (piece := trimmed(each))]


def trimmed(text: str) -> str:
    """Without spaces and punctuation at its ends."""
    return text.strip(" ,;:.")


def name_and_rest(text: str) -> tuple[str, str]:
    """What stands before the first bracket, and the rest."""
    name, bracket, rest = text.partition("(")
    return (trimmed(name), bracket + rest) if trimmed(name) else (text, "")


def shortened(name: str, most: int = LONGEST_NAME) -> str:
    """A name that fits a sheet: whole if it can be, or else up to its first aside or its last word that fits."""
    if len(name) <= most:
        return name
    head = trimmed(re.split(r"[(,:]", name, maxsplit=1)[0]) or name
    return head if len(head) <= most else head[:most].rsplit(" ", 1)[0]
