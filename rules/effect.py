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


class Lasts(StrEnum):
    ALWAYS = auto()
    ONE_ROLL = auto()
    ROUNDS = auto()
    FIGHT = auto()


class Effect(Value, frozen=True):
    name: str
    on: tuple[str, ...] = ()
    """The skills, attributes and purposes that it applies to."""
    dice: int = 0
    successes: int = 0
    triggers: int = 0
    level: int = 1
    """The bonus counts once for each level."""
    situational: bool = False
    """It counts only when it is chosen on a roll."""
    off: bool = False
    lasts: Lasts = Lasts.ALWAYS
    rounds: int = 0

    def fits(self, tags: Collection[str]) -> bool:
        return not self.off and any(target in tags for target in self.on)

    def after_round(self) -> "Effect | None":
        if self.lasts is not Lasts.ROUNDS:
            return self
        return self.but(rounds=self.rounds - 1) if self.rounds > 1 else None

    def after_fight(self) -> "Effect | None":
        return None if self.lasts in (Lasts.ROUNDS, Lasts.FIGHT) else self


READY_MADE = (
    Effect("Infiltrator", (Skill.ORIENTEERING,), dice=4),
    Effect("Discipline", (Skill.MENTAL_DEFENSE,), dice=1),
)
