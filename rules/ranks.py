"""The ranks of each Cult and clan: where a character stands, what comes next, and what a rank does to a sheet."""

from collections.abc import Mapping
from functools import cache

from rules import compendium
from rules.character import Character
from rules.compendium import Listing, Section
from rules.effect import Bonus, Effect, Purpose
from rules.origins import CULTS
from rules.traits import SKILL_RATINGS, Background

CLANNERS = "Clanners"
"""The Cult whose ranks and Potentials are listed by clan."""

# A bonus's condition may hold these, between commas. They say how long it counts, and not in which situation.
_ONCE = "once"
_THIS_RANK_ONLY = "this rank only"


def by_name() -> Mapping[str, Listing]:
    """Every rank by its English name."""
    return compendium.listings(Section.RANKS)


def tier(rank: Listing) -> int:
    """How high a rank is, from 1. One outside the ladder has 0."""
    return int(text) if (text := rank.row["tier"]).isdecimal() else 0


def cult_of(rank: Listing) -> str:
    """The Cult that a rank belongs to. A clan's belongs to the Clanners."""
    return rank.row["cult"] if rank.row["cult"] in CULTS else CLANNERS


def fits(rank: Listing, cult: str) -> bool:
    """Whether a rank is one of this Cult or clan. Any rank fits a sheet that names none."""
    return not cult or cult_of(rank) == cult or rank.row["cult"].casefold() == cult.casefold()


def named(name: str, cult: str) -> Listing | None:
    """The rank of this Cult or clan that has this name in any language. English names come first."""
    return next((rank for rank in _by_any_name().get(name.casefold(), ()) if fits(rank, cult)), None)


def current(character: Character) -> Listing | None:
    """The rank that a sheet names, unless it is free text."""
    return named(character.profile.rank, character.profile.cult) if character.profile.rank else None


def passed(character: Character) -> list[Listing]:
    """A character's rank and those before it. Where the sheet does not show which way they came, every way counts."""
    held = [rank for effect in character.effects if is_rank(effect) and (rank := compendium.by_id(effect.listed))]
    found = list(dict.fromkeys(filter(None, [current(character), *held])))
    for rank in found:
        if not any(earlier in found for earlier in _before(rank)):
            found += _before(rank)
    return found


def may_belong(character: Character, group: str) -> bool:
    """Whether a character can be of this Cult or clan. A sheet that names no known one rules out nothing."""
    cult, rank = character.profile.cult, current(character)
    if cult not in CULTS and cult not in _groups():
        return True
    if cult != CLANNERS or group in CULTS:
        return group == cult
    return rank is None or group == rank.row["cult"] or not _ladder(group)


def next_for(character: Character) -> list[Listing]:
    """The ranks that a character could take next, whatever they lack for them. With no rank, the first ones."""
    rank = current(character)
    if rank is None:
        return [each for each in _ladder(character.profile.cult) if tier(each) == 1] if character.profile.cult else []
    behind = passed(character)
    return [
        each
        for each in _ladder(rank.row["cult"])
        if each not in behind and (rank in _before(each) or (not _before(each) and tier(each) != 1))
    ]


def surely_before(rank: Listing) -> list[Listing]:
    """The ranks on every way to this one, the lowest first."""
    ways = [[*surely_before(earlier), earlier] for earlier in _before(rank)]
    return [each for each in ways[0] if all(each in way for way in ways)] if ways else []


def is_rank(effect: Effect) -> bool:
    """Whether an effect came from a rank."""
    return effect.listed.startswith(f"{Section.RANKS}/")


def while_held(effect: Effect) -> Effect:
    """A rank's effect as a sheet keeps it: without what happens once, and with no choice for a mere time limit."""
    return effect.but(
        bonuses=tuple(
            bonus.but(case=0) if bonus.when == _THIS_RANK_ONLY and Purpose.SOCIAL not in bonus.on else bonus
            for bonus in effect.bonuses
            if not _marked(bonus, _ONCE)
        )
    )


def left_behind(effect: Effect) -> Effect:
    """A rank's effect once the character has another rank."""
    return effect.but(bonuses=tuple(bonus for bonus in effect.bonuses if not _marked(bonus, _THIS_RANK_ONLY)))


def leaving_for(character: Character, rank: Listing | None) -> Character:
    """The sheet without what ends as they move to this rank: bonuses for one rank only, and all of any later rank."""
    held = [compendium.by_id(effect.listed) for effect in character.effects if is_rank(effect)]
    later = {each.id for each in held if each and rank in _all_before(each)}
    kept = [effect for effect in character.effects if effect.listed not in later]
    return character.but(effects=tuple(left_behind(effect) if is_rank(effect) else effect for effect in kept))


def on_taking(character: Character, rank: Listing) -> Character:
    """The sheet with the changes that a rank makes to its backgrounds, once."""
    assert rank.effect is not None
    backgrounds = dict(character.profile.backgrounds)
    for bonus in rank.effect.bonuses:
        for each in Background if _marked(bonus, _ONCE) else ():
            if each in bonus.on:
                backgrounds[each] = min(bonus.applied_to(backgrounds.get(each, 0), 1), SKILL_RATINGS[-1])
    return character.but(profile=character.profile.but(backgrounds={k: n for k, n in backgrounds.items() if n > 0}))


def _marked(bonus: Bonus, marker: str) -> bool:
    return marker in bonus.when.split(", ")


@cache
def _before(rank: Listing) -> list[Listing]:
    return [by_name()[name] for name in rank.parts("follows")]


@cache
def _all_before(rank: Listing) -> tuple[Listing, ...]:
    return tuple(dict.fromkeys(each for earlier in _before(rank) for each in (earlier, *_all_before(earlier))))


def _ladder(group: str) -> list[Listing]:
    return _ladders().get(group.casefold(), [])


@cache
def _ladders() -> dict[str, list[Listing]]:
    found: dict[str, list[Listing]] = {}
    for rank in by_name().values():
        for group in {rank.row["cult"], cult_of(rank)}:
            found.setdefault(group.casefold(), []).append(rank)
    return found


@cache
def _groups() -> set[str]:
    return {
        each.row["cult"] for part in (Section.RANKS, Section.POTENTIALS) for each in compendium.listings(part).values()
    }


@cache
def _by_any_name() -> dict[str, list[Listing]]:
    found = {name.casefold(): [rank] for name, rank in by_name().items()}
    for rank in by_name().values():
        for name in rank.names[1:]:
            found.setdefault(name.casefold(), []).append(rank)
    return found
