"""Difficulty Values, term by term. Every modifier goes on the DV."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

SIDES = 10
ATTACK_DV = 10
RECOVERY_DV = 6
LONG_RANGE, EXTREME_RANGE = 30, 60


class Cause(StrEnum):
    """A circumstance that changes a DV."""

    RANGE = auto()
    OBSCURED = auto()
    OBSCURED_ACCURATE = auto()
    DAZED = auto()
    MELEE = auto()
    GHOST_ARMOUR = auto()
    SNIPER_SCOPE = auto()
    SECONDARY = auto()
    TARGET_DAZED = auto()
    CHARGED = auto()
    BLEEDING = auto()
    COUP_DE_GRACE = auto()
    POISON = auto()
    AID = auto()
    MEDIKIT = auto()
    MODIFIER = auto()


class Ability(StrEnum):
    """A special ability that changes a DV."""

    FIRE_ON_MY_TARGET = auto()
    INSPIRING_WORD_EASIER = auto()
    INSPIRING_WORD_HARDER = auto()
    CONFUSION = auto()
    TERRIFYING_PRESENCE = auto()
    EVASIVE_MANOEUVRES = auto()


SHIFTS = {
    Ability.FIRE_ON_MY_TARGET: -1,
    Ability.INSPIRING_WORD_EASIER: -2,
    Ability.INSPIRING_WORD_HARDER: 2,
    Ability.CONFUSION: 2,
    Ability.TERRIFYING_PRESENCE: 2,
    Ability.EVASIVE_MANOEUVRES: -2,
}

Term = tuple[Cause | Ability, int]


class Difficulty(NamedTuple):
    """A base DV, and each circumstance that changes it."""

    base: int
    terms: tuple[Term, ...] = ()

    @property
    def value(self) -> int:
        """The DV to meet: the base plus all its changes."""
        return self.base + sum(shift for _, shift in self.terms)

    def plus(self, *terms: Term) -> "Difficulty":
        """The difficulty with these terms added, apart from those of 0."""
        return Difficulty(self.base, (*self.terms, *(term for term in terms if term[1])))

    def shifted(self, abilities: Iterable[Ability], modifier: int) -> "Difficulty":
        """The difficulty with these abilities and a free modifier added."""
        return self.plus(*((ability, SHIFTS[ability]) for ability in abilities), (Cause.MODIFIER, modifier))

    def chance(self, attribute: int) -> int:
        """The chance in per cent that d10 + attribute meets the DV. No face succeeds or fails by itself."""
        return max(0, min(SIDES, SIDES + 1 + attribute - self.value)) * 100 // SIDES


class Shot(NamedTuple):
    """The circumstances of a shot. The distance is in cm."""

    distance: float = 0
    obscured: bool = False
    accurate: bool = False
    dazed: bool = False
    melee: bool = False
    ghost_armour: bool = False
    scope: bool = False
    secondary: bool = False

    @property
    def difficulty(self) -> Difficulty:
        """A shot is DV 10, +1 from 30 cm and +2 from 60 cm, and its other circumstances add to that."""
        return Difficulty(ATTACK_DV).plus(
            (Cause.RANGE, (self.distance >= LONG_RANGE) + (self.distance >= EXTREME_RANGE)),
            (Cause.OBSCURED_ACCURATE, 1 * self.obscured) if self.accurate else (Cause.OBSCURED, 2 * self.obscured),
            (Cause.DAZED, 3 * self.dazed),
            (Cause.MELEE, 3 * self.melee),
            (Cause.GHOST_ARMOUR, 1 * self.ghost_armour),
            (Cause.SNIPER_SCOPE, -2 * self.scope),
            (Cause.SECONDARY, 2 * self.secondary),
        )


class Strike(NamedTuple):
    """The circumstances of a melee attack."""

    target_dazed: bool = False
    charged: bool = False
    dazed: bool = False

    @property
    def difficulty(self) -> Difficulty:
        """A strike is DV 10: −3 against a Dazed target, −1 after a charge, and +3 for a Dazed attacker."""
        return Difficulty(ATTACK_DV).plus(
            (Cause.TARGET_DAZED, -3 * self.target_dazed),
            (Cause.CHARGED, -1 * self.charged),
            (Cause.DAZED, 3 * self.dazed),
        )


class Recovery(NamedTuple):
    """The circumstances of a Recovery Roll."""

    failed: int = 0
    coups: int = 0
    poison: bool = False
    aid: bool = False
    medikit: bool = False

    @property
    def difficulty(self) -> Difficulty:
        """Recovery is DV 6, +2 for each failure, each Coup de Grace and Poison. Aid is −2, or −3 with a Medikit."""
        return Difficulty(RECOVERY_DV).plus(
            (Cause.BLEEDING, 2 * self.failed),
            (Cause.COUP_DE_GRACE, 2 * self.coups),
            (Cause.POISON, 2 * self.poison),
            (Cause.AID, -2 * self.aid),
            (Cause.MEDIKIT, -1 * (self.aid and self.medikit)),
        )


def disables(recovery: Difficulty) -> bool:
    """Above DV 10 there is no recovery, and the model is Disabled."""
    return recovery.value > SIDES
