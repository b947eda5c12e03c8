"""Finding what a user meant by a typed name."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache
from itertools import compress, count
from math import ceil
from typing import TypeVar

from play.refusal import Refusal
from play.words import _, some_of

T = TypeVar("T")

_LONGEST_CACHED = 100
_NOT_A_LETTER = re.compile(r"[\W_]+")
DETAIL = " · "
"""Parts a suggestion's name from its detail. Discord sends the whole label when a choice was edited."""
SECOND_CHARACTER = "{} ({})"
"""The `form` of a character's `free_name`. A bare number, as in `Thug 2`, would be taken for that of a copy."""
_PLAIN_MARKS = {
    re.compile("[\u2018-\u201b\u2032\u2039\u203a\u02bc\u00b4]"): "'",
    re.compile(r"(?<!\S)«\s?|\s?»(?!\w)|[«»\u201c-\u201f\u2033]"): '"',
    re.compile("[-\u2010-\u2015\u2212]+"): "-",
}
"""What phones make of quotes and hyphens. They turn two hyphens into one dash, and put spaces in French quotes."""


def fold(text: str) -> str:
    """Text without letter case, accents or extra spaces, and with plain quotes and hyphens."""
    return _cached_fold(text) if len(text) <= _LONGEST_CACHED else _fold(text)


def _fold(text: str) -> str:
    if not text.isascii() or "--" in text:
        for marks, plain in _PLAIN_MARKS.items():
            text = marks.sub(plain, text)
    return spelling(text)


def spelling(text: str) -> str:
    """As `fold`, but with quotes and dashes as they are. Stored names may differ in nothing else."""
    if text.isascii():
        return " ".join(text.lower().split())
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return " ".join("".join([c for c in decomposed if not unicodedata.combining(c)]).split())


def letters(name: str) -> str:
    """As `fold`, but only the letters and digits, for names that have lost or gained spaces and hyphens."""
    folded = fold(name)
    return folded if folded.isalpha() else _NOT_A_LETTER.sub("", folded)


def has_other_spellings(name: str) -> bool:
    """Whether a name with the same `fold` can have another `spelling`, which takes a quote or a dash."""
    return any(map(fold(name).__contains__, _PLAIN_MARKS.values()))


_cached_fold = lru_cache(maxsize=8192)(_fold)


def fold_names(names: Iterable[str]) -> Iterator[str]:
    """`fold` for many stored names, which are short enough to be cached."""
    return map(_cached_fold, names)


def name_key(*groups: Iterable[str]) -> Callable[[str], str]:
    """What to compare names by: `fold`, but `spelling` for those that it would confuse within one of these groups."""
    alike = {name for group in groups for name, uses in Counter(map(fold, group)).items() if uses > 1}
    return (lambda name: spelling(name) if fold(name) in alike else fold(name)) if alike else fold


def namesake(name: str, items: Iterable[T], name_of: Callable[[T], str]) -> T | None:
    """The item with that very name. Of several, the first whose quotes and dashes match too."""
    wanted = fold(name)
    found = [item for item in items if fold(name_of(item)) == wanted]
    return (_with_same_spelling(name, found, name_of) or found)[0] if found else None


def _with_same_spelling(name: str, items: list[T], name_of: Callable[[T], str]) -> list[T]:
    return [item for item in items if spelling(name_of(item)) == spelling(name)]


def without_detail(typed: str) -> str:
    """A suggestion's name alone, if its whole label was sent."""
    return typed.partition(DETAIL)[0].strip()


def best_matches(typed: str, items: Iterable[T], name_of: Callable[[T], str]) -> list[T]:
    """The items with that very name; failing that, whose name starts so; failing that, with a word that does."""
    wanted = fold(without_detail(typed))
    if not wanted:
        return []
    items = list(items)
    names = list(fold_names(map(name_of, items)))
    if wanted in names:
        return list(compress(items, map(wanted.__eq__, names)))
    named = [(name, item) for name, item in zip(names, items, strict=True) if wanted in name]
    starting = [item for name, item in named if name.startswith(wanted)]
    return starting or [item for name, item in named if f" {wanted}" in name]


def near_miss(typed: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The name that is most like what was typed, if any is enough like it."""
    import difflib  # Only a typo needs it.

    names, wanted = list(names), fold(typed)
    by_fold = dict(zip(fold_names(names), names, strict=True))
    # difflib is slow. A name of a very different length cannot match, nor can any letter that was not typed.
    size, typed_letters = len(wanted), dict.fromkeys(map(ord, wanted))
    least = {length: least_shared(length, size, cutoff) for length in set(map(len, by_fold))}
    spare = {length: length - shared for length, shared in least.items() if shared <= min(length, size)}
    possible = [
        name for name in by_fold if len(name) in spare and len(name.translate(typed_letters)) <= spare[len(name)]
    ]
    close = difflib.get_close_matches(wanted, possible, 1, cutoff) if possible else []
    return by_fold[close[0]] if close else None


def least_shared(length: int, other: int, cutoff: float) -> int:
    """How many letters two names of these lengths must share for one to be a `near_miss` of the other."""
    return ceil(cutoff * (length + other) / 2 - 1e-9)


def the_one(typed: str, matches: list[T], items: Iterable[T], name_of: Callable[[T], str], missing: str) -> T:
    """The single match. Otherwise a refusal: `missing`, with a guess from `items`, or the candidates."""
    if len(matches) == 1:
        return matches[0]
    if len(exact := _with_same_spelling(without_detail(typed), matches, name_of)) == 1:
        return exact[0]
    if matches:
        names = some_of(map(name_of, matches), 8)
        raise Refusal("'{typed}' could be {names}. Type more, or pick a suggestion.", typed=typed, names=names)
    if guess := near_miss(typed, map(name_of, items)):
        raise Refusal(_(missing) + " " + _("Did you mean {guess}?"), typed=typed, guess=guess)
    raise Refusal(missing, typed=typed)


def pick(typed: str, items: Iterable[T], name_of: Callable[[T], str], missing: str) -> T:
    """The one item that a typed name means. It refuses with `missing` if none fits, and lists them if several do."""
    items = list(items)
    return the_one(typed, best_matches(typed, items, name_of), items, name_of, missing)


def free_name(name: str, taken: Container[str], form: str = "{} {}", key: Callable[[str], str] = fold) -> str:
    """The name itself, or else with the first number that sets it apart. `taken` holds each name's `key`."""
    if key(name) not in taken:
        return name
    return next(each for number in count(2) if key(each := form.format(name, number)) not in taken)
