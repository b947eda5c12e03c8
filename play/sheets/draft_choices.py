"""What a character in the making can choose beyond traits: Potentials, Legacies and a rank."""

from collections.abc import Iterable, Iterator

from play import effects
from play.reading import held_listings, listings
from play.refusal import Refusal
from play.sheets import potentials
from play.sheets.outset import Outset
from play.words import N_
from rules import compendium, creation, picks, prerequisites
from rules.character import Character
from rules.compendium import Listing, Section
from rules.effect import Bonus, Effect

_NOT_OPEN = N_("That choice is not open to this character any more. The card shows what is.")


def with_starting_rank(draft: Character, name: str) -> Character:
    """The draft with the rank of this English name. Its bonuses come at the finish, so that they use no budget."""
    if not Outset(draft).way_to(name):
        raise Refusal(_NOT_OPEN)
    return draft.but(profile=draft.profile.but(rank=name))


def potentials_offered(outset: Outset) -> list[Listing]:
    """The Potentials that a draft can take a level in: those it has, its Cult's, and then the common ones."""
    new = _new_potentials(outset, potentials.listed())
    by_cult = sorted(new, key=lambda each: (each.row["cult"] == prerequisites.FOR_EVERYONE, listings.title(each)))
    return [*_own_potentials(outset.draft), *by_cult]


def _own_potentials(draft: Character) -> list[Listing]:
    return [listing for each in potentials.raisable(draft) if (listing := compendium.by_id(each.listed))]


def _new_potentials(outset: Outset, among: Iterable[Listing]) -> Iterator[Listing]:
    if not outset.draft.profile.cult:
        among = [each for each in among if each.row["cult"] == prerequisites.FOR_EVERYONE]
    return potentials.open_to(outset.sheet, among)


def with_potential(draft: Character, name: str) -> Character:
    """The draft with a level in the Potential of this English name. With no point left, it replaces the last one."""
    listing = _listing(Section.POTENTIALS, name)
    if listing not in _own_potentials(draft) and listing not in _new_potentials(Outset(draft), [listing]):
        raise Refusal(_NOT_OPEN)
    if creation.potential_points_left(draft) <= 0:
        draft = without_potential(draft)
    held = held_listings.held(draft, listing)
    return effects.with_effect(
        draft, held.but(level=held.level + 1) if held else held_listings.effect_for(draft, listing)
    )


def without_potential(draft: Character) -> Character:
    """The draft with one level less of its last Potential."""
    last = next((effect for effect in reversed(draft.effects) if effect.potential), None)
    if last and last.level > 1:
        return effects.with_effect(draft, last.but(level=last.level - 1))
    return draft.but(effects=tuple(effect for effect in draft.effects if effect is not last))


def legacies(draft: Character) -> list[Effect]:
    """The Legacies that a draft has."""
    return [effect for effect in draft.effects if not effect.potential]


def legacies_offered(outset: Outset) -> list[Listing]:
    """The Legacies that a draft qualifies for and does not have."""
    every = compendium.listings(Section.LEGACIES).values()
    return sorted([each for each in every if _may_take(outset, each)], key=listings.title)


def _may_take(outset: Outset, legacy: Listing) -> bool:
    return not held_listings.held(outset.draft, legacy) and not prerequisites.lacking(outset.sheet, legacy)


def with_legacy(draft: Character, name: str) -> Character:
    """The draft with the Legacy of this English name."""
    listing = _listing(Section.LEGACIES, name)
    if not _may_take(Outset(draft), listing):
        raise Refusal(_NOT_OPEN)
    return effects.with_effect(draft, held_listings.effect_for(draft, listing))


def without_legacy(draft: Character) -> Character:
    """The draft without its last Legacy."""
    return draft.but(effects=tuple(effect for effect in draft.effects if effect not in legacies(draft)[-1:]))


def open_pick(draft: Character) -> tuple[Effect, Bonus] | None:
    """The first bonus of a Legacy whose target is yet to be picked."""
    return next(((each, bonus) for each in legacies(draft) if (bonus := picks.to_pick(each))), None)


def with_pick(draft: Character, target: str) -> Character:
    """The draft with this target for its `open_pick`."""
    found = open_pick(draft)
    if found is None or target not in picks.choices(draft, found[1]):
        raise Refusal(_NOT_OPEN)
    return effects.with_effect(draft, picks.picked(found[0], target))


def _listing(section: Section, name: str) -> Listing:
    if listing := compendium.listings(section).get(name):
        return listing
    raise Refusal(_NOT_OPEN)
