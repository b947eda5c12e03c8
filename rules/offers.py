"""Which situational effects fit a roll, and what a user has said of them."""

import re
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum, auto

from rules.character import Character
from rules.derived import once_a_value
from rules.effect import Bonus, Effect, Lasts, Purpose, Stat, case_key
from rules.pool import FIGURES, Origin, Pool, Source, build_pool, cases_in_reach
from rules.traits import Background, Skill
from rules.value import Value

_LIMIT = re.compile(r"(?:with|your) ([A-Z][a-z]+) (?:is )?(\d) or (lower|more)")
"""How the compendium words a condition on its holder's rating, as in `with Medicine 2 or lower`."""
_RATED: dict[str, Skill | Background] = {trait.value: trait for trait in (*Skill, *Background)}


class Case(Value, frozen=True):
    """One situation in which an effect counts."""

    effect: Effect
    number: int

    @property
    def key(self) -> str:
        """Its `case_key`."""
        return case_key(self.effect.name, self.number)

    @property
    def bonuses(self) -> list[Bonus]:
        """What it gives."""
        return [bonus for bonus in self.effect.every_bonus if bonus.case == self.number and not bonus.pick]

    @property
    def conditions(self) -> list[str]:
        """The effect's condition and then its own, in English, as far as they are given."""
        return [*dict.fromkeys(filter(None, [self.effect.when, *(bonus.when for bonus in self.bonuses)]))]

    @property
    def figures(self) -> list[Bonus]:
        """What it gives beside the roll, such as damage or armor."""
        return [bonus for bonus in self.bonuses if not FIGURES.isdisjoint(bonus.on)]

    def ruled_out_for(self, character: Character) -> bool:
        """Whether a printed condition names a rating that the sheet does not meet.

        A whole pool, or a sheet with no Backgrounds, does not tell.
        """
        limit = _LIMIT.search("; ".join(self.conditions)) if self.effect.listed else None
        if not (limit and (trait := _RATED.get(limit[1].lower()))):
            return False
        if isinstance(trait, Skill):
            known, rating = trait not in character.pools, character.skill(trait)
        else:
            known, rating = bool(character.profile.backgrounds), character.background(trait)
        return known and (rating > int(limit[2]) if limit[3] == "lower" else rating < int(limit[2]))

    def excludes(self, other: "Case") -> bool:
        """Two cases of one effect cannot both hold if one says "instead", or if they pull one pool opposite ways."""
        if self.effect.name != other.effect.name or self.number == other.number:
            return False
        return any(
            set(own.on) == set(theirs.on)
            and (own.dice * theirs.dice < 0 or own.when.startswith("instead") or theirs.when.startswith("instead"))
            for own in self.bonuses
            for theirs in other.bonuses
        )

    @property
    def worth_asking(self) -> bool:
        """Whether a roll may wait for it. One that a user made, and gave no condition, holds up none.

        Armor and Passive Defense are the exception, since they cannot be added once a hit has landed.
        """
        protects = any(Stat.ARMOR in bonus.on or Purpose.PASSIVE_DEFENSE in bonus.on for bonus in self.bonuses)
        return bool(self.effect.bonuses or self.effect.when) or protects


class Offer(Value, frozen=True):
    """A case that fits a roll, with the term that it would add to the pool."""

    case: Case
    term: Source
    for_the_fight: bool = False
    """It changes figures that no roll asks for, so it is kept for the fight once it is chosen."""


class Offering(Value, frozen=True):
    """The offers that a character's roll waits for."""

    character: int
    name: str
    offers: tuple[Offer, ...]
    in_fight: bool

    def toggled(self, ticked: int, at: int) -> int:
        """`ticked`, which has a bit for each offer, after a press on one. Those that it excludes go off."""
        case = self.offers[at].case
        excluded = sum([1 << place for place, offer in enumerate(self.offers) if case.excludes(offer.case)])
        return (ticked ^ 1 << at) & ~excluded


class Holds(StrEnum):
    """How long an answer to offers holds."""

    THIS_ROLL = auto()
    THIS_FIGHT = auto()
    FOR_GOOD = auto()
    """What was declined is not offered again. What was chosen counts for this roll."""


class Decision(Value, frozen=True):
    """A user's answer to an offering: the keys that were chosen, and how long that holds."""

    offering: Offering
    chosen: tuple[str, ...]
    holds: Holds

    @property
    def lasting(self) -> list[str]:
        """The chosen keys that count until the fight ends."""
        keys = {offer.case.key for offer in self.offering.offers if offer.for_the_fight}
        return [key for key in self.chosen if self.holds is Holds.THIS_FIGHT or key in keys]

    @property
    def declined(self) -> list[str]:
        """The keys that were offered and not chosen."""
        return [offer.case.key for offer in self.offering.offers if offer.case.key not in self.chosen]


def cases_of(character: Character) -> list[Case]:
    """The cases of all their effects and gear that are switched on."""
    return [*_cases(character)] if character.effects or character.gear else []


@once_a_value
def _cases(character: Character) -> list[Case]:
    cases = {
        (effect.name, bonus.case): Case(effect, bonus.case)
        for effect in character.acting
        if (effect.situational or effect.bonuses) and not effect.off
        for bonus in effect.every_bonus
        if bonus.case and not bonus.pick
    }
    return list(cases.values())


def compatible(character: Character, keys: Sequence[str]) -> list[str]:
    """These keys without any whose case a later one excludes."""
    if len(keys) < 2:
        return [*keys]
    cases = {case.key: case for case in cases_of(character)}
    return [
        key
        for at, key in enumerate(keys)
        if key not in cases or not any(cases[key].excludes(cases[later]) for later in keys[at + 1 :] if later in cases)
    ]


def on_figure(cases: Iterable[Case], stat: Stat) -> list[Offer]:
    """Those of these cases that change a figure, as offers where there is no roll for them to go with."""
    return [
        Offer(case, Source(Origin.EFFECT, 0, case.effect.name, case=case.number))
        for case in cases
        if any(stat in bonus.on for bonus in case.bonuses)
    ]


def fitting(
    character: Character,
    cases: Iterable[Case],
    basis: Skill | int,
    purposes: Sequence[str] = (),
    extras: Sequence[Source] = (),
    chosen: Collection[str] = (),
) -> list[Offer]:
    """Those of these cases that would count on a roll, beside the `chosen` ones that do already.

    An attack is also offered damage, a defense armor and Passive Defense, and initiative all that lasts a fight.
    """
    offers, without = [], None
    in_reach = cases_in_reach(character, basis, purposes).difference(chosen)
    for case in cases if in_reach else ():
        if (key := case.key) not in in_reach or key not in compatible(character, [key, *chosen]):
            continue
        if case.ruled_out_for(character):
            continue
        pool = build_pool(character, basis, extras, purposes, {*chosen, key})
        if key not in pool.chosen:
            continue
        without = without or build_pool(character, basis, extras, purposes, chosen)
        gains = [now - was for now, was in zip(_sums(pool), _sums(without), strict=True)]
        term = Source(Origin.EFFECT, gains[0], case.effect.name, gains[1], gains[2], case.number)
        lasting = Skill.INITIATIVE in (basis, *purposes) and case.effect.lasts is not Lasts.ONE_ROLL
        offers.append(Offer(case, term, lasting and any(Stat.DAMAGE not in bonus.on for bonus in case.figures)))
    return offers


def _sums(pool: Pool) -> tuple[int, int, int]:
    terms = pool.sources
    return sum([t.dice for t in terms]), sum([t.successes for t in terms]), sum([t.triggers for t in terms])
