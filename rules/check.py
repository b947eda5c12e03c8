"""A roll and how it is judged."""

from enum import IntEnum
from typing import Protocol

from rules.pool import Pool
from rules.value import Value


class Dice(Protocol):
    def roll(self, count: int) -> tuple[int, ...]:
        """The faces of `count` six-sided dice."""


class Rung(IntEnum):
    ROUTINE = 1
    CHALLENGING = 2
    DIFFICULT = 4
    VERY_DIFFICULT = 6
    ALMOST_IMPOSSIBLE = 8
    DESPERATE = 10


class Quality(IntEnum):
    SOLID = 1
    REMARKABLE = 2
    EXCELLENT = 3
    BRILLIANT = 4
    INCREDIBLE = 5
    LEGENDARY = 6


class Result(Value, frozen=True):
    """All that matters of a roll, once its dice are counted."""

    successes: int
    triggers: int
    ones: int

    def passes(self, difficulty: int | None) -> bool:
        return difficulty is not None and self.successes >= difficulty

    def botches(self, difficulty: int | None) -> bool:
        return not self.passes(difficulty) and self.ones > self.successes

    def quality(self, difficulty: int | None) -> Quality | None:
        """Triggers grade a pass. With no difficulty given, any success that is no botch may be one."""
        if not self.triggers or not self.passes(difficulty or Rung.ROUTINE) or self.botches(difficulty):
            return None
        return Quality(min(self.triggers, Quality.LEGENDARY))


def count(pool: Pool, faces: tuple[int, ...]) -> Result:
    sixes = faces.count(6)
    successes = faces.count(4) + faces.count(5) + sixes
    return Result(successes + pool.automatic_successes, sixes, faces.count(1))
