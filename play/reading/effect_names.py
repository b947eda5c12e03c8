"""Which Potential, rank or Legacy a typed name means, and finding them in a line of traits."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from play.reading import listings
from play.reading.matching import DETAIL, fold, free_name, namesake
from play.reading.trait_names import named_exactly, words_of
from play.refusal import Refusal
from play.words import remembered
from rules import compendium
from rules.compendium import Listing, Section
from rules.effect import Effect

_KIND_WORDS = {
    word: section
    for section, words in {
        Section.POTENTIALS: "potential potentials potenzial potenziale potentiale potentiel potentiels",
        Section.RANKS: "rank ranks rang rangs",
        Section.LEGACIES: "legacy legacies vermachtnis vermachtnisse heritage heritages",
    }.items()
    for word in words.split()
}
_WITH_KIND = re.compile(rf"(.+?)(?:{DETAIL}(.+)| ?\(([^()]+)\))")
_WITH_LEVEL = re.compile(r"(.+?)[ :=(]+(\d{1,3})\)?")
_MARKS = " \t*_`•>#.-"


class TypedEffect(NamedTuple):
    """A Potential, rank or Legacy in a line of traits, with its level if one was typed."""

    source: Listing | Effect
    level: int | None


def split_kind(typed: str) -> tuple[str, Section | None]:
    """The name and the section in `Heritage (Legacy)`, or in a suggestion's label. Any other text is all name."""
    match = _WITH_KIND.fullmatch(typed.strip())
    section = _KIND_WORDS.get(fold(match[2] or match[3])) if match else None
    return (match[1], section) if match and section else (typed, None)


def candidates(name: str, section: Section | None = None) -> list[Listing]:
    """The listings of this name. The reader's language goes before English, and that before any other name.

    With a section, English goes first, since two of its rows may share a translation.
    """
    found, wanted = listings.named(name, [section] if section else compendium.LEARNT), listings.key(name)
    titled = [each for each in found if listings.key(listings.title(each)) == wanted]
    english = [each for each in found if listings.key(each.name) == wanted]
    return (english or titled or found) if section else (titled or english or found)


def the_listing(name: str, found: Sequence[Listing]) -> Listing:
    """The only one of a name's `candidates`. Refuses several, and says how to type each."""
    if found[1:]:
        names = ", ".join(map(_unambiguous, found))
        raise Refusal("'{typed}' could be {names}. Type more, or pick a suggestion.", typed=name, names=names)
    return found[0]


@remembered
def suggestion(listing: Listing) -> tuple[str, str]:
    """A listing's label in a list of suggestions, and the text that it stands for."""
    return listings.title(listing) + DETAIL + listings.kind_name(listing), _unambiguous(listing)


def _unambiguous(listing: Listing) -> str:
    """What to type for this listing and no other: its title, with its kind where that is needed."""
    title = listings.title(listing)
    if candidates(title) == [listing]:
        return title
    return _with_kind(title if candidates(title, listing.section) == [listing] else listing.name, listing)


def _with_kind(name: str, listing: Listing) -> str:
    return f"{name} ({listings.kind_name(listing)})"


def name_among(effects: Iterable[Effect], listing: Listing) -> str:
    """The name for a listing's effect beside these others: its title, with its kind if one of them has that."""
    taken, title = {fold(effect.name) for effect in effects}, listings.title(listing)
    return free_name(_with_kind(title, listing), taken) if fold(title) in taken else title


def take_from_traits(
    typed: str, known: Sequence[Effect], is_gear: Callable[[str], object]
) -> tuple[list[TypedEffect], str]:
    """The Potentials, ranks and Legacies in a line of traits, and the rest of its text.

    `known` are Potentials that the compendium lacks. A heading such as `Legacies:` holds to the end of its line.
    With no heading, a name that `is_gear` too is left in the text.
    """
    named, rest, lines = [], [], typed.splitlines()
    for line in lines:
        parts, kept, section = re.split("[,;]", line), [], None
        for part in parts:
            heading, colon, text = part.partition(":")
            headed = _KIND_WORDS.get(fold(heading.strip(_MARKS))) if colon else None
            section = headed or section
            may_be_title = len(lines) > 1 and len(parts) == 1
            found = _named((text if headed else part).strip(_MARKS), section, known, may_be_title)
            if found and (section or not is_gear(part)):
                named.append(found)
            else:
                kept.append(part)
        rest.append(",".join(kept))
    return named, "\n".join(rest)


def _named(text: str, heading: Section | None, known: Sequence[Effect], may_be_title: bool) -> TypedEffect | None:
    match = _WITH_LEVEL.fullmatch(text)
    name, section = split_kind(match[1] if match else text)
    level = int(match[2]) if match else None
    # A trait's name with a number is the trait, even if a Legacy is called the same, as Primordial is.
    may_have_number = match or (may_be_title and not heading)
    if not name or (may_have_number and not section and named_exactly(words_of(name))):
        return None
    likely = section or heading or (Section.POTENTIALS if match else None)
    found = candidates(name, likely) or candidates(name, section)
    if not found:
        own = namesake(name, known, lambda effect: effect.name)
        return TypedEffect(own, level) if own else None
    if found[1:] and may_be_title and not likely:
        return None
    listing = the_listing(name, found)
    # The figure after a rank is its tier, as in `City Judge (2)`.
    return TypedEffect(listing, None if listing.section is Section.RANKS else level)
