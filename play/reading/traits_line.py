"""Reading a line of traits, typed or pasted."""

import re
from typing import NamedTuple

from play.reading.item_terms import ARMOR, ARMOR_RATINGS
from play.reading.profiles.vocabulary import origin_called, trait_named
from play.reading.ratings import TypedRating
from play.reading.trait_names import named_exactly, read_trait, words_of
from play.reading.typed import Amount, plain_signs, within
from play.refusal import Refusal
from play.terms import Trait, trait_name
from play.words import _
from rules.traits import Attribute, Skill

LONGEST_LINE = 4000

# A minus is a sign in "BOD -1", and a separator in "BOD-3" and "BOD - 3".
_FIGURE = re.compile(
    r"(?P<sign>\+|(?<![^\W\d])-)?(?P<number>\d+(?:\.\d+)?)(?P<dice> ?[dw]6?\b| dice\b)?(?: ?/ ?(?P<of>\d+)\b)?",
    re.IGNORECASE,
)
_STAT_BLOCK_FORMS = (
    (r"/ ?(\d{1,3}) ego(?: points)?(?= *(?:$|[,;]))", r", Ego \1"),  # Initiative 5D / 8 Ego Points
    (r"\bcondition:? ?(?=\d)", "Flesh Wounds "),  # Condition: 12 (Trauma: 6)
    (r"(?<=\d) ?\(\d{1,2} ?[dw]\)", ""),  # Melee 2 (5D)
    (r"(?<=\w):? -(?= ?(?:$|[,;]))", " 0"),  # Athletics -
)
_BEFORE_A_FIGURE = re.compile(r"(?<![^\W\d_])([^\W\d_]*)[\W_]{0,8}\d")
_NAMED_RANK = re.compile(r"\bran[kg] ?\d ?: ?[^\W\d][^\d,;]{1,60}?(?=[,;]|$| \w+:? ?\d)", re.IGNORECASE)
_IN_A_HEAD = re.compile(
    r"[,;|·/]| - |\b(?:name|nom|culture|kultur|concept|konzept|culte?|kult|arch[eé]type?) ?:", re.IGNORECASE
)
_ARMOR = re.compile(rf"\b{ARMOR}$")
_NOT_KEPT = {"age", "height", "weight", "xp", "experience", "rank", "movement", "passive"}
_HEADINGS = {
    "and",
    "attributes",
    "skills",
    "traits",
    "condition",
    "max",
    "maximum",
    "backgrounds",
    "und",
    "et",
    "attribute",
    "fertigkeiten",
    "attributs",
    "competences",
}
_AROUND_A_NAME = " \t\n,;:=|/*_`\"'•·>#.()[]{}+-"


class Traits(NamedTuple):
    """What was read from a line of traits."""

    figures: dict[Trait, TypedRating]
    left_out: list[str]
    """Lines with no number, such as a title, and figures that a sheet has no place for."""
    armor: int | None = None
    origins: tuple[tuple[str, str], ...] = ()
    """`culture`, `concept` or `cult`, each with its English name."""


def read_traits(typed: str, *, may_be_empty: bool = False) -> Traits:
    """Read traits such as `BOD 3, Melee 2`, or a pasted stat block.

    It refuses an unknown trait, a name or number that stands alone, and a trait with two different numbers.
    """
    lines, left_out = [], []
    origins: dict[str, str] = {}
    for typed_line in plain_signs(typed).replace("\ufeff", "").splitlines():
        left_out += _NAMED_RANK.findall(typed_line)
        found, title, line = _without_head(_NAMED_RANK.sub(",", typed_line))
        origins |= found
        left_out += filter(None, [title])
        if any(map(str.isdigit, line)):
            lines.append(line)
        elif words := [word for word in words_of(line) if word not in _HEADINGS]:
            if named_exactly(words):
                lines.append(line)
            else:
                left_out.append(line.strip())
    figures: dict[Trait, TypedRating] = {}
    text, armor = "\n".join(lines), None
    for pattern, plain in _STAT_BLOCK_FORMS:
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE | re.MULTILINE)
    for name, match in _pairs(text):
        words = words_of(name)
        if _ARMOR.search(" ".join(words)):
            armor = within(_figure(match).amount.number, ARMOR_RATINGS, _("Armor"))
            continue
        if _NOT_KEPT.intersection(words):
            left_out.append(f"{name} {match[0]}")
            continue
        trait, figure = _named(name, words), _figure(match)
        if figures.setdefault(trait, figure) != figure:
            raise Refusal("{trait} is given twice, with different numbers.", trait=trait_name(trait))
    if not figures and armor is None and not origins and not may_be_empty:
        raise Refusal("I found no trait with a number. Write them as in `BOD 3, AGI 4, Mobility 2`.")
    return Traits(figures, left_out, armor, tuple(origins.items()))


def _without_head(line: str) -> tuple[dict[str, str], str, str]:
    """A line's origins and title, and the rest. They stand on a line of their own, or before the first attribute.

    The line stays whole if a trait is among them, since that has lost its number.
    """
    first = _BEFORE_A_FIGURE.search(line)
    end = first.start() if first else len(line)
    titled = first and isinstance(named_exactly(words_of(first[1])), Attribute)
    if first and not titled:
        end = max(map(line[:end].rfind, ",;|·")) + 1  # Only a whole part can be told from a trait's name.
    origins, title = {}, []
    for part in filter(None, map(_bare, _IN_A_HEAD.split(line[:end]))):
        before, _space, last = part.rpartition(" ")
        if origin := origin_called(part, exactly=True):
            origins[origin[0]] = origin[1]
        elif first and (origin := origin_called(last, exactly=True)) and origin[0] == "culture":
            origins["culture"] = origin[1]  # The title's line was joined to it.
            title.append(before)
        else:
            title.append(part)
    if not (origins or (titled and title)) or any(map(_is_like_a_trait, title)):
        return {}, "", line
    return origins, ", ".join(title), line[end:]


def _is_like_a_trait(name: str) -> bool:
    return bool(trait_named(name) or _NOT_KEPT.intersection(words_of(name)))


def _pairs(text: str) -> list[tuple[str, re.Match[str]]]:
    matches = list(_FIGURE.finditer(text))
    starts, ends = ([0, *(match.end() for match in matches)], [*(match.start() for match in matches), len(text)])
    names = [_bare(text[start:end]) for start, end in zip(starts, ends, strict=True)]
    if matches and not names[0] and names[-1]:  # "3 BOD, 4 AGI"
        names = [*names[1:], ""]
    if names[-1]:
        _named(names[-1], words_of(names[-1]))
        raise Refusal("{trait} has no number. Write it as in `BOD 3`.", trait=names[-1])
    for name, match in zip(names, matches, strict=False):
        if not name:
            raise Refusal("The number {number} has no trait before it.", number=match[0][:20])
    return list(zip(names, matches, strict=False))


def _bare(text: str) -> str:
    words = [word for word in text.split() if "".join(words_of(word)) not in _HEADINGS]
    return " ".join(words).strip(_AROUND_A_NAME)


def _named(name: str, words: list[str]) -> Trait:
    first, *others = name.replace(";", ",").split(",")
    if (
        words[1:]
        and not others
        and isinstance(named_exactly(words[:1]), Skill)
        and isinstance(named_exactly(words[1:]), Skill)
    ):
        first, *others = name.split()
    if others:
        raise Refusal("{trait} has no number. Write it as in `BOD 3`.", trait=first[:80])
    return named_exactly(words) or read_trait(name[:80])


def _figure(match: re.Match[str]) -> TypedRating:
    if not match["number"].isdecimal() or len(match[0]) > 20:
        raise Refusal("Traits take small whole numbers, not {number}.", number=match[0][:20])
    amount = Amount(int((match["sign"] or "") + match["number"]), bool(match["sign"]))
    return TypedRating(amount, bool(match["dice"]), int(match["of"]) if match["of"] else None)
