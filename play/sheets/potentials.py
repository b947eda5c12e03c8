"""Which Potentials a character can learn, and a sheet with one more level of one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from play import cast, effects, known_potentials
from play.action import Action
from play.reading import held_listings, listings
from play.reading.matching import fold, namesake, near_miss, without_detail
from play.reading.typed import read_name
from play.refusal import Refusal
from play.sheets import qualifying
from play.words import N_
from rules import compendium, creation, prerequisites, ranks
from rules.character import Character
from rules.compendium import Listing, Section
from rules.effect import Effect


def listed() -> Iterable[Listing]:
    """Every Potential of the compendium."""
    return compendium.listings(Section.POTENTIALS).values()


def raisable(character: Character) -> list[Effect]:
    """The character's Potentials that are below their highest level."""
    return [each for each in character.effects if each.potential and each.level < creation.highest_level(each)]


def open_to(character: Character, among: Iterable[Listing]) -> Iterator[Listing]:
    """Those of these Potentials that a character qualifies for and does not have. Lazy."""
    # Most are another Cult's, which is found out once for each Cult.
    may_belong = cache(partial(ranks.may_belong, character))
    for listing in among:
        if (cult := listing.row["cult"]) != prerequisites.FOR_EVERYONE and not may_belong(cult):
            continue
        if not prerequisites.lacking(character, listing) and not held_listings.held(character, listing):
            yield listing


def find(character: Character, typed: str) -> Listing | None:
    """The Potential that has this name in any language. Of namesakes, the one that suits the character."""
    found = listings.named(typed, [Section.POTENTIALS])
    return min(found, key=lambda listing: len(prerequisites.lacking(character, listing)), default=None)


def with_level(character: Character, typed: str, from_packs: Sequence[Effect] = ()) -> Character:
    """The sheet with this Potential at level 1, or one level higher. Refuses to pass the highest level."""
    name = read_name(without_detail(typed))
    listing, held = find(character, name), _held(character, name)
    if held is None and listing:
        return effects.with_effect(character, held_listings.effect_for(character, listing))
    if held is None:
        if other := namesake(name, character.effects, cast.name_of):
            raise Refusal("{name} is on this sheet already, and is not a Potential.", name=other.name)
        return effects.with_effect(character, namesake(name, from_packs, cast.name_of) or Effect(name, potential=True))
    if listing and held.bare:
        held = held_listings.effect_for(character, listing)
    if held.level >= creation.highest_level(held):
        raise Refusal("{name} is at its highest level.", name=held.name)
    return effects.with_effect(character, held.but(level=held.level + 1, potential=True))


def require_learnable(action: Action, character: Character, typed: str) -> None:
    """Check a new Potential's prerequisites. Ask about a name that is close to a known one, since a typo costs XP."""
    if _held(character, without_detail(typed)) or known_potentials.find(action, without_detail(typed)):
        return
    if listing := find(character, typed):
        qualifying.require(action, character, listing, prerequisites.lacking(character, listing))
        return
    own = [effect for effect in (*character.effects, *known_potentials.at_table(action)) if effect.potential]
    names = [*map(cast.name_of, own), *map(listings.title, listed())]
    if guess := near_miss(typed, names, cutoff=0.8):
        question, answer = N_("No Potential '{typed}'. Did you mean {guess}?"), N_("Gain it as a new Potential")
        action.confirm(question, answer, f"potential:{fold(typed)}", typed=typed, guess=guess)


def _held(character: Character, name: str) -> Effect | None:
    """A rank or a Legacy may have a Potential's name, and is not raised in its place."""
    own = namesake(name, [each for each in character.effects if each.potential or not each.listed], cast.name_of)
    listing = None if own else find(character, name)
    return held_listings.held(character, listing) if listing else own
