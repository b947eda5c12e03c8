"""Named modifiers on a sheet: Potentials, ranks, tools and passing states."""

from collections.abc import Collection
from enum import StrEnum, auto

from rules.traits import Skill
from rules.value import Value


class Purpose(StrEnum):
    """What a roll is for, beyond its skill."""

    EVERYTHING = auto()
    ATTACK = auto()
    DODGE = auto()
    BLOCK = auto()
    PASSIVE_DEFENSE = auto()
    TOXINS = auto()
    SPORES = "spore_exposure"
    DRIVING = auto()
    CHASE = auto()


class Lasts(StrEnum):
    """What ends an effect."""

    ALWAYS = auto()
    ONE_ROLL = auto()
    ROUNDS = auto()
    FIGHT = auto()
    HOURS = auto()
    """Of game time, as Burn does."""


class Effect(Value, frozen=True):
    """A named bonus or penalty on certain rolls."""

    name: str
    on: tuple[str, ...] = ()
    """The skills, attributes and purposes that it applies to."""
    dice: int = 0
    successes: int = 0
    triggers: int = 0
    level: int = 1
    """The bonus counts once for each level."""
    potential: bool = False
    situational: bool = False
    """It counts only when it is chosen on a roll."""
    off: bool = False
    lasts: Lasts = Lasts.ALWAYS
    rounds: int = 0
    hours: int = 0
    counts_as: int = 0
    """The rating that its attribute has meanwhile."""

    def fits(self, tags: Collection[str]) -> bool:
        """An effect applies if it is switched on and names one of the roll's skills, attributes or purposes."""
        return not self.off and any(target in tags for target in self.on)

    def after_round(self) -> "Effect | None":
        """The effect once a round has ended, or None if that was its last."""
        if self.lasts is not Lasts.ROUNDS:
            return self
        return self.but(rounds=self.rounds - 1) if self.rounds > 1 else None

    def after_hours(self, hours: int) -> "Effect | None":
        """The effect after these hours of game time, or None if it has run out."""
        if self.lasts is not Lasts.HOURS:
            return self
        return self.but(hours=self.hours - hours) if self.hours > hours else None

    def after_fight(self) -> "Effect | None":
        """Effects that last for rounds, or for the fight, end with the fight."""
        return None if self.lasts in (Lasts.ROUNDS, Lasts.FIGHT) else self


READY_MADE = (
    Effect("Infiltrator", (Skill.ORIENTEERING,), dice=4),
    Effect("Discipline", (Skill.MENTAL_DEFENSE,), dice=1, potential=True),
)
