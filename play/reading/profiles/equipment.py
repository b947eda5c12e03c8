"""Reading a profile's equipment and money."""

import re

from play.reading.currencies import split_unit
from play.reading.matching import letters
from play.reading.profiles.draft import Draft
from play.reading.profiles.qualities import starts_with_quality
from play.reading.profiles.text import name_and_rest, says_nothing, shortened, split
from rules.gear import MOST_MONEY, Item

_COUNT = re.compile(
    r"\(?([1-9]\d{0,2})\)?(?: ?[x×] | (?!dozen|douzaine|dutzend|m\b|kg\b|l\b))(?=[^\W\d])", re.IGNORECASE
)
_COUNT_AFTER = re.compile(r" \(([1-9]\d{0,2})\)\Z")
_SENTENCE_END = r"(?<!\b[A-Z])(?<!\b[A-Z][a-z])\. (?=[A-ZÀ-Ý])"
"""`Mk. II` has none."""
_COMMA = r"(?<!\d),|,(?!\d)"
"""`1,500` has none."""
_AND = re.compile(r"\A(?:and|und|et) ")
_PRONOUN = r"he|she|it|they|er|sie|es|il|elle|ils|elles"
_PROSE = re.compile(rf"(?i)(?:{_PRONOUN}|whatever|anything|nothing|only|alles|was|nichts|nur|tout|rien) ")
_DESCRIPTION = re.compile(
    rf"(?:{_PRONOUN}|which|that|who|whose|but|or|with|without|in|on|from|for|of|as|all|both|each|still|always|never"
    r"|der|die|das|aber|oder|mit|ohne|aus|für|im|noch|qui|que|qu|dont|mais|ou|avec|sans|pour|dans|en)\b(?!-)"
    # A participle or an adjective with no noun after it: `dented and black`, but not `dried meat`.
    r"|(?:[a-z]{3,}(?:ed|ly)|broken|stolen|hidden|worn|torn|bent|made|old|rusty|empty|full|heavy"
    r"|(?:ge|ver|zer)[a-zäöüß]{3,}t|alt|rostig|leer|voll|[a-zé]{2,}ée?s?|vide|plein)"
    r"(?:\Z| (?:and|but|at|by|from|in|of|on|to|with|und|et|de|par)\b)"
    r"|(?i:level|stufe|niveau) \d|[+-]\d|\d+[DW]\b"
)
"""How a part starts that says more about the item before its comma."""
_ALSO_THINGS = ("talisman", "standard", "standarte", "etendard")
"""With no figure, the names of these qualities are items."""


def read_equipment(draft: Draft, text: str) -> None:
    """Money, and plain items with counts. They have no load and no bonus, since the printed figures hold those."""
    entries = split(text, ";")
    if not entries[1:]:  # Some books part the items with commas, and some write prose.
        listed, *prose = split(text, _SENTENCE_END) or [""]
        entries = [listed] if _PROSE.match(listed) else _between_commas(listed)
        draft.note(". ".join(prose))
    for entry in entries:
        if not _read_money(draft, entry):
            _read_item(draft, entry)


def _between_commas(text: str) -> list[str]:
    """The items of a list, each with the description and the qualities that follow it."""
    entries: list[str] = []
    for part in split(text, _COMMA):
        alone = _AND.sub("", part)
        if entries and (
            _DESCRIPTION.match(alone) or (starts_with_quality(alone) and letters(alone) not in _ALSO_THINGS)
        ):
            entries[-1] += f", {part}"
        else:
            entries.append(alone)
    return entries


def _read_money(draft: Draft, entry: str) -> bool:
    """Whether the entry is a sum such as `40 Drafts (in a boot)`, which is then added to the purse."""
    named, aside = name_and_rest(entry)
    figure, currency = split_unit(named)
    if not (currency and re.fullmatch(r"[0-9]{1,12}", figure)):
        return False
    total = draft.money.get(currency, 0) + int(figure)
    draft.money[currency] = min(total, MOST_MONEY)
    if aside or total > MOST_MONEY:
        draft.note(entry)
    return True


def _read_item(draft: Draft, entry: str) -> None:
    count = _COUNT.match(entry) or _COUNT_AFTER.search(entry)
    name = entry.replace(count[0], "", 1) if count else entry
    if not says_nothing(name):
        draft.equipment.append(Item(shortened(name), count=int(count[1]) if count else 1))
    if shortened(name) != name:
        draft.note(entry)
