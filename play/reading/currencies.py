"""The names of Drafts and Dinars, in English, German and French."""

import re

from play.reading.matching import fold
from play.reading.typed import without_separators
from rules.gear import Currency

_NAMES = {
    **dict.fromkeys(("draft", "drafts", "cd", "wechsel", "lc", "lettres de change"), Currency.DRAFTS),
    **dict.fromkeys(("dinar", "dinars", "dinare"), Currency.DINARS),
}
_UNNAMED = ("money", "geld", "argent")
_UNIT = re.compile(rf"(?i) ?({'|'.join((*_NAMES, *_UNNAMED))})$")


def split_unit(typed: str) -> tuple[str, Currency | None]:
    """The figure of a text such as `1,500 dinars`, without separators, and the currency if it names one."""
    text = without_separators(typed).strip()
    unit = _UNIT.search(text)
    return _UNIT.sub("", text), _NAMES.get(fold(unit[1]) if unit else "")


def currency_named(word: str) -> Currency | None:
    """The currency that a word in a list of finds stands for, if any. Plain `money` is Drafts."""
    return Currency.DRAFTS if fold(word) in _UNNAMED else _NAMES.get(fold(word))
