"""Finding the compendium's listings under the names and keys that other programs give them."""

from collections.abc import Sequence
from typing import Any

from play.files.imports.found import Found, Remark, number
from play.reading import listings
from play.reading.effect_names import name_among
from rules import compendium, ranks
from rules.character import Character
from rules.compendium import Listing, Section
from rules.effect import Bonus, Effect


def listing_for(name: str, sections: Sequence[Section]) -> Listing | None:
    """The listing of a name, or of a key such as `dangerSense`. Failing that, of the name without its brackets."""
    for wanted in filter(None, dict.fromkeys((name, name.partition("(")[0]))):
        for section in sections:
            if listing := listings.loosely_named(wanted, section):
                return listing
    return None


def with_effect(found: Found, character: Character, section: Section, name: str, level: Any = 1) -> Character:
    """The character with a Potential or a Legacy of level 1 to 6. One that is not printed is kept by name."""
    if listing := listing_for(name, [section]):
        if any(effect.listed == listing.id for effect in character.effects):
            return character
        effect = listings.effect_of(listing).but(name=name_among([e for e in character.effects if e.listed], listing))
    else:
        effect = Effect(plain_name(name), potential=section is Section.POTENTIALS)
        found.remark(Remark.PROSE_ONLY, effect.name)
    return character.but(effects=(*character.effects, effect.but(level=min(max(number(level, 1), 1), 6))))


def with_rank(found: Found, character: Character, name: str) -> Character:
    """The character with the effects of their rank, if that is a printed one, and of those on every way to it."""
    rank = listing_for(name, [Section.RANKS])
    if rank is None:
        return character
    for earlier in ranks.surely_before(rank):
        character = with_effect(found, character, Section.RANKS, earlier.name)
    return with_effect(found, ranks.leaving_for(character, rank), Section.RANKS, rank.name)


def plain_name(name: str) -> str:
    """A name in capitals, as Foundry's packs have them, in ordinary letter case."""
    return " ".join(word.capitalize() for word in name.split()) if name.isupper() else name


def stands_for(modifier: Effect, printed: Effect) -> bool:
    """Whether a user's own effect is their copy of a printed one's bonus on rolls, so that both would count twice.

    It is if it has that effect's name, or always gives just what one of its unconditional bonuses does.
    """
    listing = compendium.by_id(printed.listed)
    bonuses = [bonus for bonus in printed.every_bonus if any(_amounts(bonus, 1))]
    if modifier.listed or not (listing and bonuses and modifier.on):
        return False
    if listing_for(modifier.name.rstrip(" +0123456789"), [listing.section]) is listing:
        return True
    own = modifier.every_bonus[0]
    return not own.case and any(
        not (bonus.case or bonus.pick)
        and set(own.on) <= set(bonus.on)
        and _amounts(own, modifier.level) == _amounts(bonus, printed.level)
        for bonus in bonuses
    )


def _amounts(bonus: Bonus, level: int) -> list[int]:
    return [amount * (1 if bonus.flat else level) for amount in (bonus.dice, bonus.successes, bonus.triggers)]
