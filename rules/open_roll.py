"""Rolls between several people, which stay open until each has answered."""

from collections.abc import Collection
from enum import StrEnum, auto
from functools import cached_property

from rules.check import Result, Roll, Rung
from rules.effect import Effect
from rules.gear import Finds
from rules.table_rules import Advanced, Rule
from rules.traits import Skill
from rules.value import InChannel, Value


class RollStatus(StrEnum):
    """Whether a roll still waits for answers, or how it ended."""

    OPEN = auto()
    SETTLED = auto()
    CANCELLED = auto()


class Party(Value, frozen=True):
    """Someone who is to roll. With no character, a user who rolls a bare pool; with no user either, the GM."""

    name: str
    character: int | None = None
    user: int | None = None


class OpenRoll(InChannel, frozen=True, kw_only=True):
    """A roll that waits for other people. `opener` is the user who started it."""

    opener: int
    note: str | None = None
    stage: RollStatus = RollStatus.OPEN

    @cached_property
    def open(self) -> bool:
        """Whether it still takes answers."""
        return self.stage is RollStatus.OPEN


class Decided(StrEnum):
    """What decided an opposed roll."""

    SUCCESSES = auto()
    TRIGGERS = auto()
    NO_TIES = auto()
    TIE = auto()


def standing(result: Result) -> tuple[int, int]:
    """More successes win an opposed roll; then more triggers."""
    return result.successes, result.triggers


def judge_opposed(initiator: Result, opponent: Result, *, ties: bool) -> tuple[bool | None, Decided]:
    """Whether the initiator wins, or None for a tie, and why."""
    if standing(initiator) == standing(opponent):
        return (None, Decided.TIE) if ties else (False, Decided.NO_TIES)
    why = Decided.TRIGGERS if initiator.successes == opponent.successes else Decided.SUCCESSES
    return standing(initiator) > standing(opponent), why


class Opposed(OpenRoll, frozen=True, kw_only=True, tag="opposed"):
    """Two sides roll against each other, and the better result wins."""

    first: Roll
    """Rolled at the start, and kept from view until the answer."""
    opponent: Party
    opponent_skill: Skill
    ties: bool
    purposes: tuple[str, ...] = ()
    second: Roll | None = None
    spent: tuple[Effect, ...] = ()
    """The effects that the first roll used up. They come back if it is cancelled."""


def helper_difficulty(task: int, earlier_helpers: int, advanced: Advanced) -> int:
    """The first helper rolls one rung above the task, and each further one a rung higher again.

    By the advanced reading, the first rolls at the task's difficulty + 1, the second at + 2, and so on.
    """
    if Rule.HELPERS in advanced:
        return task + earlier_helpers + 1
    difficulty = task
    for _ in range(earlier_helpers + 1):
        difficulty = next((int(rung) for rung in Rung if rung > difficulty), difficulty + 2)
    return difficulty


def help_given(roll: Roll, advanced: Advanced) -> int:
    """The dice that a helper gives the leader, or costs them."""
    result = roll.result
    if result.passes(roll.difficulty):
        return result.triggers
    if Rule.HELPERS in advanced:
        return 0
    return (0 if Rule.FAILED_TRIGGERS in advanced else result.triggers) - 1


class Help(Value, frozen=True):
    """A helper's roll, and the dice that it gives or costs the leader."""

    roll: Roll
    player: int | None = None
    dice: int = 0


class Cooperation(OpenRoll, frozen=True, kw_only=True, tag="cooperation"):
    """Helpers roll first, and then the leader rolls with the dice that they gave."""

    leader: Party
    skill: Skill
    difficulty: int
    modifier: int = 0
    effects: tuple[str, ...] = ()
    helps: tuple[Help, ...] = ()
    final: Roll | None = None


class Request(OpenRoll, frozen=True, kw_only=True, tag="request"):
    """A GM's call for several people to roll the same skill, or one of a choice."""

    skill: Skill
    asked: tuple[Party, ...]
    whole_table: bool
    """Whether people who were not named may answer too."""
    difficulty: int | None = None
    modifier: int = 0
    hidden: bool = False
    secret: bool = False
    finds: Finds | None = None
    answers: dict[int, Roll] = {}
    """By character, or by user for a bare pool."""
    gm: int = 0
    """The GM who has taken it over from its opener, if any."""
    other_skills: tuple[Skill, ...] = ()
    clue: int | None = None
    """The id of the clue for those who pass."""

    @property
    def skills(self) -> tuple[Skill, ...]:
        """Any of these answers it."""
        return self.skill, *self.other_skills

    @property
    def missing(self) -> list[Party]:
        """Those who were asked and have not rolled yet."""
        return [party for party in self.asked if party.character not in self.answers]

    def without(self, ids: Collection[int]) -> "Request":
        """Without these users and characters. If it asked only them, nobody else may answer now."""
        asked = tuple(party for party in self.asked if party.character not in ids)
        answers = {key: roll for key, roll in self.answers.items() if key not in ids}
        whole_table = self.whole_table and bool(asked or not self.asked)
        return self.but(asked=asked, answers=answers, whole_table=whole_table, gm=0 if self.gm in ids else self.gm)
