"""Finding the compendium's listings by name, in any language."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from play import words
from play.reading.letter_index import LetterIndex
from play.reading.matching import fold, letters, without_detail
from play.reading.name_index import NameIndex
from play.words import N_, _
from rules import compendium, ranks
from rules.compendium import Listing, Section
from rules.effect import Effect
from rules.gear import Item

_KINDS = {
    Section.WEAPONS: N_("Weapon"),
    Section.ARMOR: N_("Armor"),
    Section.SHIELDS: N_("Shield"),
    Section.EQUIPMENT: N_("Equipment"),
    Section.AMMUNITION: N_("Ammunition"),
    Section.VEHICLES: N_("Vehicle"),
    Section.POTENTIALS: N_("Potential"),
    Section.RANKS: N_("Rank"),
    Section.LEGACIES: N_("Legacy"),
}


def title(listing: Listing) -> str:
    """A listing's name in the reader's language."""
    return listing.name_in(words.language())


def kind_name(listing: Listing) -> str:
    """What one thing of a listing's section is called, such as `Weapon` or `Rank`."""
    return _(_KINDS[listing.section])


@words.remembered
def titles(sections: tuple[Section, ...]) -> LetterIndex:
    """The `title` of every listing in these sections."""
    return LetterIndex(title(each) for each in _every(sections))


def item_of(listing: Listing) -> Item:
    """A listing of gear as a new item, named in the reader's language."""
    assert listing.item is not None
    name, effect = title(listing), listing.item.effect
    return listing.item.but(name=name, effect=effect and effect.but(name=name))


def effect_of(listing: Listing) -> Effect:
    """A Potential, rank or Legacy as a new effect of level 1, named in the reader's language."""
    assert listing.effect is not None
    effect = listing.effect.but(name=title(listing))
    return ranks.while_held(effect) if listing.section is Section.RANKS else effect


def named(typed: str, sections: Sequence[Section]) -> list[Listing]:
    """The listings of these sections that go by this very name. Those so named in the reader's language come first."""
    wanted = key(without_detail(typed))
    found = _by_name(tuple(sections)).get(wanted, [])
    if len(found) < 2:
        return found.copy()
    return sorted(found, key=lambda listing: (key(title(listing)) != wanted, key(listing.name) != wanted))


def one_named(typed: str, sections: Sequence[Section]) -> Listing | None:
    """The first of `named`, if there is any."""
    return next(iter(named(typed, sections)), None)


def loosely_named(name: str, section: Section) -> Listing | None:
    """The listing of this name in any language, however it is spaced or hyphenated, as in `dangerSense`."""
    return by_letters(section).get(_letters(name))


@cache
def by_letters(section: Section) -> Mapping[str, Listing]:
    """A section's listings by the `letters` of each name. An English one goes before a translation or an alias."""
    every = compendium.listings(section).values()
    others = {_letters(name): each for each in reversed(list(every)) for name in each.names}
    return others | {_letters(each.name): each for each in every}


def _letters(name: str) -> str:
    return letters(key(name).replace("\N{MULTIPLICATION SIGN}", "x"))


def matching(typed: str, sections: Sequence[Section]) -> Iterator[Listing]:
    """The listings with a name that holds what was typed, those whose title starts with it first. Lazy."""
    return _index(tuple(sections), words.language()).holding(key(without_detail(typed)))


def key(name: str) -> str:
    """A name as it is compared: folded, without apostrophes or hyphens, and in American spelling."""
    return fold(name).replace("'", "").replace("-", " ").replace("armour", "armor")


@cache
def _by_name(sections: tuple[Section, ...]) -> Mapping[str, list[Listing]]:
    found: dict[str, list[Listing]] = {}
    for listing in _every(sections):
        for name in {key(name) for name in listing.names}:
            found.setdefault(name, []).append(listing)
    return found


@cache
def _index(sections: tuple[Section, ...], language: str) -> NameIndex[Listing]:
    return NameIndex(([key(name) for name in (each.name_in(language), *each.names)], each) for each in _every(sections))


def _every(sections: Sequence[Section]) -> list[Listing]:
    return [each for section in sections for each in compendium.listings(section).values()]
